import { noteParting, placeOf } from "../bin/bin-log.ts";
import { ownerOf } from "../competitions/all.ts";
import { release } from "../competitions/restate.ts";
import type { Draft } from "../ledger/draft.ts";
import { type GameSnapshot, type GameState, gameLog, hasBalls } from "./game-log.ts";
import { findGame } from "./queries.ts";

/**
 * Every change to a game passes through here, whatever route it came by. If a competition owns the game, it may refuse
 * the change, and it follows the change up in the same commit. The result is the game after that.
 */
export async function changeGame(
  draft: Draft,
  before: GameSnapshot,
  change: (game: GameSnapshot) => GameSnapshot | Promise<GameSnapshot>,
): Promise<GameSnapshot> {
  const after = await change(before);
  if (!before.state.fixture || settlesNothing(before.state, after.state)) return after;
  const owner = await ownerOf(draft, before);
  if (!owner) {
    await noteParting(draft, before.id, placeOf(before));
    return release(draft, after);
  }
  await owner.followUp(draft, before, after);
  return findGame(draft, before.id);
}

/** For a game that nobody could want back. What a user deletes goes to the bin. */
export async function eraseGame(draft: Draft, game: GameSnapshot): Promise<void> {
  const owner = await ownerOf(draft, game);
  await noteParting(draft, game.id, placeOf(game));
  draft.erase(gameLog, game);
  await owner?.followUp(draft, game, null);
}

/** Most changes are a ball of a player who has more to bowl, which no owner needs to hear of, unless it is the first. */
function settlesNothing(before: GameState, after: GameState): boolean {
  if (before.onLane !== after.onLane || before.lanes !== after.lanes) return false;
  if (before.date !== after.date || before.players.length !== after.players.length) return false;
  if (hasBalls(before) !== hasBalls(after)) return false;
  return after.players.every((player, index) => {
    const was = before.players[index];
    if (player === was) return true;
    return player.details === was?.details && !!player.next && !!was.next && player.missesFrames === was.missesFrames;
  });
}
