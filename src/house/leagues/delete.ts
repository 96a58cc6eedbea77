import { release } from "../competitions/restate.ts";
import { findGame } from "../games/queries.ts";
import { revokeKeysOf } from "../keys/keys.ts";
import type { Draft } from "../ledger/draft.ts";
import { bookLog } from "../money/book-log.ts";
import { erasePotsOf } from "../pots/pots-log.ts";
import { leagueLog } from "./league-log.ts";
import { resultsOf } from "./results.ts";
import { type LeagueSnapshot, matchesIn } from "./state.ts";

/**
 * Erases a league with its typed scores, its book, its pots and its keys. Its games are kept.
 * Those on the lanes, and those with a typed score, become ordinary games now. Any other does
 * when it is next changed.
 */
export async function deleteLeague(draft: Draft, league: LeagueSnapshot): Promise<void> {
  const gameIds = new Set(league.state.onLanes.keys());
  for (const week of league.state.weeks) {
    const onLanes = matchesIn(week).flatMap(({ teams, games }) => (games.length > 0 ? teams : []));
    for (const team of onLanes.filter((id) => week.typed.has(id)))
      for (const { isTyped, lane } of resultsOf(week, team)) if (isTyped && lane) gameIds.add(lane.gameId);
  }
  for (const id of gameIds) release(draft, await findGame(draft, id));
  await revokeKeysOf(draft, { kind: "league", id: league.id });
  await erasePotsOf(draft, { kind: "league", id: league.id });
  const book = await draft.get(bookLog, league.id);
  if (book) draft.erase(bookLog, book);
  draft.erase(leagueLog, league);
}
