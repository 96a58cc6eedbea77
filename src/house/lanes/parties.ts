import { isDeepStrictEqual } from "node:util";
import { visitOf } from "../desk/visits.ts";
import type { Fixture } from "../games/events.ts";
import { type GameSnapshot, gameLists, gameLog } from "../games/game-log.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { logsWith } from "../ledger/paging.ts";

/** More than a full house starts between two games of one match. */
const GAMES_LOOKED_BACK = 200;
/** More than are moved off one lane in a row. */
const GAMES_MOVED_AWAY = 10;

/** Whether a game belongs to the visit or the match whose game is now on a lane. */
export async function isOfSameParty(source: Source, current: GameSnapshot, game: GameSnapshot): Promise<boolean> {
  if (game.id === current.id) return true;
  const [ours, theirs] = [current.state.fixture, game.state.fixture];
  if (ours) return theirs !== null && isDeepStrictEqual(meetingOf(ours), meetingOf(theirs));
  return (await visitOf(source, current))?.state.gameIds.includes(game.id) === true;
}

/** What the games of one match have in common, or those of the bowlers who share a pair in a squad. */
const meetingOf = ({ owner, round, title, sides }: Fixture): unknown[] => [
  owner,
  round,
  title.label,
  new Set(sides.map(({ id, name }) => id ?? name)),
];

/** The game that a lane's party bowled before this one, on whichever lane. */
export async function partysGameBefore(committed: Committed, current: GameSnapshot): Promise<GameSnapshot | null> {
  if (!current.state.fixture) {
    const id = (await visitOf(committed, current))?.state.gameIds.at(-2);
    return id === undefined ? null : committed.get(gameLog, id);
  }
  const earlier = { from: gameLists.all, after: current.id, newestFirst: true, limit: GAMES_LOOKED_BACK };
  for await (const game of logsWith(committed, gameLog, await committed.page(earlier)))
    if (await isOfSameParty(committed, current, game)) return game;
  return null;
}

/** The latest game that ended on a lane, whoever bowled it. */
export async function lastGameEndedOn(committed: Committed, lane: number): Promise<GameSnapshot | null> {
  const ids = await committed.page({ from: gameLists.lane(lane), newestFirst: true, limit: GAMES_MOVED_AWAY });
  for await (const game of logsWith(committed, gameLog, ids))
    if (!game.state.onLane && game.state.lanes.includes(lane)) return game;
  return null;
}
