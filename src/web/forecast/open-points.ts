import type { Game, Player } from "../../protocol/index.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { sidesOf } from "../sheet/games.ts";
import { certain, chancesOf, chanceToReach, isOut, laterPartOf, type Part, partOf } from "./sides.ts";

export interface OpenPoint {
  readonly name: string;
  readonly worth: number;
  /** By side. They add up to less than 1 where the point may go to nobody. */
  readonly chances: readonly number[];
}

/** One slot in one game. */
interface Cell {
  readonly slot: number;
  readonly game: number;
  readonly part: Part;
  readonly target: number;
  readonly isAway: boolean;
  /** It takes somebody who is out now to stay so, and they may not. */
  readonly isAssumed: boolean;
}

type Night = NonNullable<ForecastBasis["night"]>;

const SLIGHT = 0.001;

/** The chance of each point that a league's match has still to give. */
export function openPoints(game: Game, basis: ForecastBasis): OpenPoint[] {
  const { night } = basis;
  if (!night || night.awaitsHandicap || !game.competition) return [];
  const { gamePoints, seriesPoints, matchGamePoints, matchSeriesPoints, absenteeWinsSlot } = night;
  const { number, of } = game.competition;
  const games = Array.from({ length: of }, (_, index) => index);
  const lineups = sidesOf(game).map(({ players }) => players);
  const sides = lineups.map((players, side) => {
    const hasForfeited = (index: number) =>
      index === number - 1 ? game.teams[side]?.forfeited : night.forfeited[side]?.includes(index + 1);
    return games
      .filter((index) => !hasForfeited(index))
      .flatMap((index) =>
        players.map((player, slot) => cellOf(game, { ...basis, night }, player, { side, index, slot }, number - 1)),
      );
  });

  const rows: OpenPoint[] = [];
  function add(name: string, worth: number, counted: readonly number[], slot?: number): void {
    const isCounted = (cell: Cell): boolean => counted.includes(cell.game) && cell.slot === (slot ?? cell.slot);
    const rivals = sides.map((cells) => cells.filter(isCounted));
    const isAssumed = rivals.flat().some((cell) => cell.isAssumed);
    if (worth === 0 || !(isAssumed || rivals.flat().some(({ part }) => part.bowlers.length > 0))) return;
    const chances = contest(rivals).map((share, side) => {
      const own = rivals[side] as Cell[];
      const chance = slot !== undefined && !absenteeWinsSlot && own.every(({ isAway }) => isAway) ? 0 : share;
      return isAssumed ? Math.min(1 - SLIGHT, Math.max(SLIGHT, chance)) : chance;
    });
    rows.push({ name, worth, chances });
  }
  for (const index of games) add(`Game ${index + 1}`, gamePoints, [index]);
  add("Series", seriesPoints, games);
  for (let slot = 0; slot < Math.max(...lineups.map(({ length }) => length)); slot++) {
    for (const index of games) add(`Slot ${slot + 1}, game ${index + 1}`, matchGamePoints, [index], slot);
    add(`Slot ${slot + 1}, series`, matchSeriesPoints, games, slot);
  }
  return rows;
}

function cellOf(
  game: Game,
  basis: ForecastBasis & { readonly night: Night },
  player: Player,
  { side, index, slot }: { readonly side: number; readonly index: number; readonly slot: number },
  current: number,
): Cell {
  const { sides, targets, away } = basis.night;
  const score = sides[side]?.[index]?.[slot];
  const target = (targets[side]?.[index]?.[slot] ?? targets[side]?.[current]?.[slot]) as number;
  const isAway = player.blind?.kind === "absent" || player.blind?.kind === "vacant";
  const cell = { slot, game: index, target, isAway, isAssumed: false };
  if (index === current) return { ...cell, part: partOf(game, basis, player) };
  if (typeof score === "number") return { ...cell, part: certain(score), isAway: away[side]?.[index]?.[slot] === true };
  return { ...cell, part: laterPartOf(game, basis, player), isAssumed: isOut(player) };
}

/** A side that has nobody to beat, through a bye or a forfeit, must reach its target. */
function contest(rivals: readonly (readonly Cell[])[]): number[] {
  const parts = rivals.map((cells) => cells.map(({ part }) => part));
  if (rivals.filter(({ length }) => length > 0).length > 1) return chancesOf(parts);
  return rivals.map((cells, side) => {
    if (cells.length === 0) return 0;
    const target = cells.reduce((pins, cell) => pins + cell.target, 0);
    return chanceToReach(parts[side] as Part[], target);
  });
}
