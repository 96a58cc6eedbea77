import { eraseGame } from "../../games/change.ts";
import { hasBalls, statusOf } from "../../games/game-log.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import { type LeagueState, placeOfGame, type Week } from "../log/state.ts";

/**
 * A team need not bowl its bye. The game that was opened for it in another week, and in which no ball was bowled, is
 * deleted if `isInTheWay` says so of its lanes.
 */
export async function clearIdleByes(
  draft: Draft,
  state: LeagueState,
  tonight: Week,
  isInTheWay: (lanes: readonly number[]) => boolean,
): Promise<void> {
  for (const [gameId, weekId] of state.onLanes) {
    if (weekId === tonight.id || placeOfGame(state, weekId, gameId)?.match.teams.length !== 1) continue;
    const game = await findGame(draft, gameId);
    const isIdle = statusOf(game.state) === "playing" && !hasBalls(game.state);
    if (isIdle && isInTheWay(game.state.lanes)) await eraseGame(draft, game);
  }
}
