import { isDeepStrictEqual } from "node:util";
import { bowlerLog } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Action } from "./actions.ts";
import type { LineChange } from "./events.ts";
import { type GameSnapshot, gameLog } from "./game-log.ts";
import { laneOfPair, lastAction, lastBall } from "./last-action.ts";
import { checkHasRoom, named } from "./lineup.ts";
import type { Details } from "./player.ts";

/** Takes back the last ball, whatever else has been done since. */
export function undoBall(draft: Draft, game: GameSnapshot, lane?: number): GameSnapshot {
  const last = lastBall(game.state, lane);
  const onlyOn = laneOfPair(game.state, lane);
  if (!last) throw new HouseError("nothing-to-undo", `No ball has been bowled${onlyOn ? ` on lane ${onlyOn}` : ""}.`);
  const { player, roll } = last;
  if (roll !== player.throws.rolls.at(-1)) {
    const reason = `${player.name} has since bowled on the other lane. Correct the frame instead.`;
    throw new HouseError("nothing-to-undo", reason);
  }
  return draft.append(gameLog, game, { type: "undone", playerId: player.id, roll: { id: roll.id, ball: roll.ball } });
}

/** Takes back the last thing that a scorer did, whether that was a ball, a correction or a change to the lineup. */
export async function takeBack(draft: Draft, game: GameSnapshot, lane?: number): Promise<GameSnapshot> {
  const last = lastAction(game.state, lane);
  if (!last || last.kind === "ball") return undoBall(draft, game, lane);
  if (last.kind === "removal") checkHasRoom(game);
  const now = game.state.players.find(({ id }) => id === last.playerId)?.details;
  const change = await detailsToRestore(draft, last, now);
  return draft.append(gameLog, game, { type: "taken-back", playerId: last.playerId, change });
}

async function detailsToRestore(draft: Draft, action: Action, now: Details | undefined): Promise<LineChange> {
  if (!action.before) return {};
  const { name, bowlerId, handicap, team, baker, skipped } = action.before.details;
  if (!["edit", "attendance", "removal"].includes(action.kind)) return { skipped };

  // Since then the bowler may have been deleted, or have chosen to be shown by initials.
  const isKnown = bowlerId !== null && (await draft.get(bowlerLog, bowlerId)) !== null;
  const holder = { bowlerId: isKnown ? bowlerId : null, ...(name !== null && { name }) };
  const isSameHolder = now?.bowlerId === bowlerId && now.name === name;
  const isSameBaker = isDeepStrictEqual(now?.baker, baker);
  const people = await named(draft, { ...(!isSameHolder && holder), ...(!isSameBaker && { baker }) }, bowlerId);
  // A competition gives the handicap and the team itself, and restates them once the holder is back.
  return action.before.details.side === null ? { handicap, team, skipped, ...people } : { skipped, ...people };
}
