import { isDeepStrictEqual } from "node:util";
import type { Ball } from "../../bowling/ball.ts";
import { type GameState, gameLists, gameLog } from "../games/game-log.ts";
import type { SightedBall } from "../games/sighted.ts";
import type { Committed } from "../ledger/log.ts";

/** A camera is judged by so many of its lane's games, so that one which has been mended soon shows it. */
const GAMES_JUDGED = 50;

/** A ball that a lane saw, beside what its game's sheet now says. */
export interface Verdict {
  readonly first: SightedBall;
  /** Null if it has been taken back. */
  readonly now: Ball | null;
  readonly isRight: boolean;
}

/** A ball that was taken back and entered again just as it was, or as a foul, was read rightly. */
export function verdictOn({ players, sighted }: GameState, first: SightedBall): Verdict {
  const scored = players.find(({ id }) => id === first.playerId)?.scored;
  const index = scored?.deliveries.findIndex(({ at }) => at.frame === first.frame && at.ball === first.number) ?? -1;
  const roll = scored?.rolls[index];
  const isAnother = roll && roll.order !== first.order && sighted.some(({ order }) => order === roll.order);
  const now = roll && !isAnother ? roll.ball : null;
  return { first, now, isRight: first.sighted.answer !== "mended" && now !== null && bearsOut(now, first.ball) };
}

/** No sensor of the pins sees a foul, so one says nothing against the reading. */
export function bearsOut(said: Ball, read: Ball): boolean {
  if (said.foul && said.pins === 0) return true;
  return said.standing && read.standing ? isDeepStrictEqual(said.standing, read.standing) : said.pins === read.pins;
}

/** Of each of a lane's latest games in which it saw a ball. The newest ball comes first. */
export async function verdictsOn(committed: Committed, lane: number): Promise<Map<number, Verdict[]>> {
  const ids = await committed.page({ from: gameLists.lane(lane), newestFirst: true, limit: GAMES_JUDGED });
  const byGame = new Map<number, Verdict[]>();
  for await (const { id, state } of committed.each(gameLog, ids)) {
    const own = state.sighted.filter(({ sighted }) => sighted.lane === lane);
    if (own.length > 0) byGame.set(id, own.map((ball) => verdictOn(state, ball)).reverse());
  }
  return byGame;
}
