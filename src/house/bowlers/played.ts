import type { Rules } from "../../bowling/index.ts";
import { COMPETITIONS } from "../competitions/all.ts";
import type { Occasion, TypedResult } from "../competitions/competition.ts";
import type { Fixture } from "../games/events.ts";
import { type GameSnapshot, gameLists, gameLog } from "../games/game-log.ts";
import type { Committed, Snapshot } from "../ledger/log.ts";
import { logsWith } from "../ledger/paging.ts";
import { projection } from "../ledger/projection.ts";
import { Pacer } from "../pacer.ts";
import { idsOfBowler } from "./bowlers.ts";
import { type BallFigures, figuresOfGame } from "./figures.ts";
import { type TotalState, totalLists, totalLog } from "./totals.ts";

/** The night of the undated games that nothing tells apart. */
const UNDATED = "undated";

/** A game of the lanes, or without its balls a typed score or a total. */
export interface Played {
  readonly rules: Rules;
  /** Null for an undated game of a file. */
  readonly date: string | null;
  /** The date only says when it was entered. */
  readonly isUndated: boolean;
  /** Null if it is unfinished. */
  readonly total: number | null;
  /** Shared by the games of one night. */
  readonly series: string;
  readonly occasion: Occasion | null;
  readonly gameId: number | null;
  readonly playerId: number | null;
  readonly totalId: number | null;
  readonly figures: BallFigures | null;
  /** It is on no lane, counts for no competition, and shares its sheet with nobody. */
  readonly standsAlone: boolean;
}

/** A bowler's line in a game of the lanes. */
interface Line {
  readonly bowlerId: number;
  readonly gameId: number;
  readonly date: string | null;
  readonly isTyped: boolean;
  /** Null unless the balls are a game of the bowler's own. */
  readonly played: Played | null;
}

/** Each of a bowler's games once. Those of competitions come last, each round's in the order of its games. */
export async function playedBy(committed: Committed, bowlerId: number, exceptGameId?: number): Promise<Played[]> {
  const ids = await idsOfBowler(committed, bowlerId);
  const typed = await Promise.all(
    COMPETITIONS.flatMap(({ bowlers }) => ids.map((id) => bowlers.typedResults(committed, id))),
  );
  const lines = await linesOfBowler(committed, ids, exceptGameId);
  const totals = (await Promise.all(ids.map((id) => totalsOf(committed, id)))).flat();

  const typedOver = new Map<number | null, Line[]>(typed.flatMap((own) => own.typedOver).map((id) => [id, []]));
  if (typedOver.size > 0) for (const line of lines) typedOver.get(line.gameId)?.push(line);
  const open: Played[] = [];
  const inCompetitions: Played[] = [];
  for (const { played, gameId, isTyped } of lines) {
    if (!played) continue;
    // A bowler whose own slot is typed over may bowl the same game in another.
    const own = played.occasion && typedOver.get(gameId);
    if (!played.occasion) open.push(played);
    else if (!own || (own.length > 1 && !isTyped)) inCompetitions.push(played);
  }
  // A correction changes a game's score, and not the day on which it was bowled.
  for (const result of typed.flatMap(({ results }) => results))
    inCompetitions.push(fromTyped(result, typedOver.get(result.gameId)?.[0]?.date ?? undefined));
  return open.concat(totals, inCompetitions.sort(byOccasion));
}

/** `ids` are one bowler's: their own, and those of any who were merged into them. */
async function linesOfBowler(committed: Committed, ids: readonly number[], exceptGameId?: number): Promise<Line[]> {
  const listed = await Promise.all(ids.map((id) => committed.listed(gameLists.bowler(id))));
  const lines: Line[] = [];
  const pacer = new Pacer();
  for (const gameId of [...new Set(listed.flat())].sort((a, b) => a - b)) {
    if (gameId === exceptGameId) continue;
    for (const line of await digestOf(committed, gameId)) if (ids.includes(line.bowlerId)) lines.push(line);
    await pacer.letOthersRun();
  }
  return lines;
}

/** A game is read and scored once for all its bowlers, and again only when it changes. */
const digestOf = projection("digest of a game", async (committed: Committed, gameId: number): Promise<Line[]> => {
  for await (const game of committed.each(gameLog, [gameId])) return linesOf(game);
  return [];
});

const totalsOf = projection("totals of a bowler", async (committed: Committed, bowlerId: number): Promise<Played[]> => {
  const totals: Played[] = [];
  const ids = await committed.listed(totalLists.bowler(bowlerId));
  for await (const total of logsWith(committed, totalLog, ids)) totals.push(fromTotal(total));
  return totals;
});

function linesOf({ id: gameId, state }: GameSnapshot): Line[] {
  const { rules, date, fixture, origin } = state;
  const lines: Line[] = [];
  for (const player of state.players) {
    const { bowlerId, typed } = player.details;
    if (bowlerId === null) continue;
    let played: Played | null = null;
    // A Baker game is a team's, and says little of any one bowler.
    if (player.isOwnGame && !player.baker) {
      const occasion = fixture && player.side !== null ? occasionOf(fixture) : null;
      const { total, figures } = figuresOfGame(player.game);
      const series = occasion ? seriesOf(occasion) : (date ?? origin?.series ?? UNDATED);
      played = {
        rules,
        date,
        isUndated: false,
        total,
        series,
        occasion,
        gameId,
        playerId: player.id,
        totalId: null,
        figures,
        standsAlone: !fixture && !state.onLane && state.players.length === 1,
      };
    }
    lines.push({ bowlerId, gameId, date, isTyped: typed !== null, played });
  }
  return lines;
}

function fromTotal({ id: totalId, state }: Snapshot<TotalState>): Played {
  const { rules, date, total, series = date ?? UNDATED, undated: isUndated = false } = state;
  return {
    rules,
    date,
    isUndated,
    total,
    series,
    occasion: null,
    gameId: null,
    playerId: null,
    totalId,
    figures: null,
    standsAlone: true,
  };
}

function fromTyped(result: TypedResult, dayBowled: string | undefined): Played {
  const { rules, total, occasion, gameId } = result;
  const date = dayBowled ?? result.date;
  const isUndated = dayBowled === undefined && result.isUndated === true;
  const series = seriesOf(occasion);
  return {
    rules,
    date,
    isUndated,
    total,
    series,
    occasion,
    gameId,
    playerId: null,
    totalId: null,
    figures: null,
    standsAlone: false,
  };
}

/** Several weeks may be typed on one day, and a night may run past midnight. */
const seriesOf = ({ kind, id, round }: Occasion): string => `${kind} ${id} ${round}`;

/** The matches of a stage share a round and number their games alike, so the lanes' games then go by their ids. Typed ones keep the order of their matches. */
function byOccasion(one: Played, other: Played): number {
  const [a, b] = [one.occasion as Occasion, other.occasion as Occasion];
  const byRound = a.id - b.id || a.kind.localeCompare(b.kind) || a.round - b.round || a.game - b.game;
  return byRound || (one.gameId ?? 0) - (other.gameId ?? 0) || (one.playerId ?? 0) - (other.playerId ?? 0);
}

function occasionOf({ owner, title }: Fixture): Occasion {
  return { kind: owner.kind, id: owner.id, name: title.name, round: title.round, game: title.game };
}
