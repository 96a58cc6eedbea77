import { type ForecastSide, reachChance, winChances } from "../../bowling/forecast/forecast.ts";
import { creditFor } from "../../league/handicap.ts";
import type { Game, Player } from "../../protocol/index.ts";
import { gameOf } from "../../protocol/prediction.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { mayBowlOn } from "../sheet/games.ts";

/** Pins that are certain, and games that are still to be finished. */
export type Part = ForecastSide & { readonly handicap: number };

export const certain = (pins: number): Part => ({ handicap: pins, bowlers: [] });

/** A line as it stands, or as it stood after so many balls. */
export function partOf(game: Game, basis: ForecastBasis, player: Player, balls?: number): Part {
  const { total, handicap, blind } = player;
  if (balls === undefined && !mayBowlOn(game, player)) return certain(total + handicap);
  const missedFrames = blind?.kind === "late" ? blind.frames : 0;
  const line = { rules: game.rules, balls: gameOf(game.rules, player).balls.slice(0, balls) };
  const known = basis.bowlers.find(({ playerId }) => playerId === player.id);
  const credit = blind ? creditFor(missedFrames, blind.score) : 0;
  return { handicap: handicap + credit, bowlers: [{ ...known, game: line, missedFrames }] };
}

/** Away or hurt. */
export const isOut = ({ blind }: Player): boolean => !!blind && blind.kind !== "late" && blind.kind !== "typed";

/** The same player in a game that has not begun. Who is out now is taken to stay so. */
export function laterPartOf(game: Game, basis: ForecastBasis, player: Player): Part {
  if (player.blind && isOut(player)) return certain(player.blind.score + player.handicap);
  return partOf(game, basis, { ...player, blind: null }, 0);
}

const together = (parts: readonly Part[]): Part => ({
  handicap: parts.reduce((pins, { handicap }) => pins + handicap, 0),
  bowlers: parts.flatMap(({ bowlers }) => bowlers),
});

/** Each side's chance, where the discipline has a model. */
export const chancesOf = (sides: readonly (readonly Part[])[]): number[] => winChances(sides.map(together)) as number[];

/** The first side's chance against the second. */
export const chanceOf = (sides: readonly (readonly Part[])[]): number => chancesOf(sides)[0] as number;

/** To equal a target is to reach it. */
export const chanceToReach = (parts: readonly Part[], target: number): number =>
  reachChance(together(parts), target) as number;
