import { deliver } from "../../bowling/delivery.ts";
import { orThrow } from "../../bowling/errors.ts";
import { gameFromFrames } from "../../bowling/frames.ts";
import type { BallInput, Game } from "../../bowling/index.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { laneOfFrame } from "../../protocol/pairs.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { type GameSnapshot, gameLog, statusOf, turnsOf } from "./game-log.ts";
import { findPlayer } from "./queries.ts";

function checkNotAbandoned({ id, state }: GameSnapshot): void {
  if (state.abandoned)
    throw new HouseError("game-abandoned", `Game ${id} was abandoned. Move it to a lane to go on with it.`);
}

export function bowlBall(draft: Draft, game: GameSnapshot, playerId: number, input: BallInput): GameSnapshot {
  const { next, entrant, rules } = findPlayer(game, playerId);
  if (!next) throw new HouseError("player-finished", `${entrant.name} has bowled every frame.`);
  checkNotAbandoned(game);
  const { ball } = orThrow(deliver(disciplineOf(rules), next, input));
  return draft.append(gameLog, game, { type: "bowled", playerId, roll: { id: draft.nextId("roll"), ball } });
}

/** The player who is up, on a given lane of a pair or else on the first where anybody is. */
export function playerUp(game: GameSnapshot, lane?: number): number {
  const turn = turnsOf(game.state).find((turn) => lane === undefined || turn.lane === lane);
  if (turn) return turn.playerId;
  if (statusOf(game.state) === "finished")
    throw new HouseError("game-finished", `Game ${game.id} is finished. Start the next one.`);
  checkNotAbandoned(game);
  throw new HouseError("nobody-up", `Nobody is up${lane ? ` on lane ${lane}` : ""}.`);
}

/** Takes back the last ball, or the last on one lane of a pair, where the other team may have bowled since. */
export function undoBall(draft: Draft, game: GameSnapshot, lane?: number): GameSnapshot {
  const { players, lanes } = game.state;
  const isOnPair = lane !== undefined && lanes.length > 1;
  const lastBalls = players.flatMap((player) => {
    const { entrant, rolls, deliveries } = player;
    const roll = rolls.findLast(
      (_, index) =>
        !isOnPair ||
        laneOfFrame(lanes, entrant.team === players[0]?.entrant.team, deliveries[index]?.at.frame ?? 1) === lane,
    );
    return roll?.order ? { player, roll } : [];
  });
  const { player, roll } = lastBalls.sort((a, b) => a.roll.order - b.roll.order).at(-1) ?? {};
  if (!player || !roll)
    throw new HouseError("nothing-to-undo", `No ball has been bowled${isOnPair ? ` on lane ${lane}` : ""}.`);
  if (roll !== player.rolls.at(-1))
    throw new HouseError(
      "nothing-to-undo",
      `${player.entrant.name} has since bowled on the other lane. Correct the frame instead.`,
    );
  return draft.append(gameLog, game, { type: "undone", playerId: player.id, roll: { id: roll.id, ball: roll.ball } });
}

/** Replaces one frame and leaves the others as they were. A ball that stays the same keeps its id. */
export function correctFrame(
  draft: Draft,
  game: GameSnapshot,
  playerId: number,
  frame: number,
  balls: readonly BallInput[],
): GameSnapshot {
  const player = findPlayer(game, playerId);
  const frames = Array.from({ length: FRAMES }, (_, index): readonly BallInput[] =>
    player.rollsIn(index + 1).map(({ ball }) => ball),
  );
  const start = frames.slice(0, frame - 1).flat().length;
  const corrected = gameFromFrames(player.rules, frames.with(frame - 1, balls)).balls.slice(
    start,
    start + balls.length,
  );
  const old = player.rollsIn(frame);
  const rolls = corrected.map((ball, index) => {
    const kept = old[index];
    return { id: kept && JSON.stringify(kept.ball) === JSON.stringify(ball) ? kept.id : draft.nextId("roll"), ball };
  });
  return draft.append(gameLog, game, { type: "corrected", playerId, frame, rolls });
}

/** Replaces all of a player's balls. */
export function enterGame(draft: Draft, game: GameSnapshot, playerId: number, { balls }: Game): GameSnapshot {
  const { id } = findPlayer(game, playerId);
  return draft.append(gameLog, game, {
    type: "entered",
    playerId: id,
    rolls: balls.map((ball) => ({ id: draft.nextId("roll"), ball })),
  });
}

export function abandonGame(draft: Draft, game: GameSnapshot): GameSnapshot {
  if (statusOf(game.state) === "finished")
    throw new HouseError("game-finished", `Game ${game.id} is finished, so it cannot be abandoned.`);
  return game.state.abandoned ? game : draft.append(gameLog, game, { type: "abandoned" });
}
