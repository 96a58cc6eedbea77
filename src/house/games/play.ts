import { deliver } from "../../bowling/delivery.ts";
import { Fault, orThrow } from "../../bowling/errors.ts";
import { byFrame, gameFromFrames } from "../../bowling/frames.ts";
import { type Ball, type BallInput, type Game, scoreSheet } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { withSpeedsOf } from "../../bowling/speed.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Sighted } from "./events.ts";
import { type GameSnapshot, gameLog, statusOf, turnsOf } from "./game-log.ts";
import type { Player } from "./player.ts";
import { findPlayer } from "./queries.ts";

function checkNotAbandoned({ state }: GameSnapshot): void {
  if (state.abandoned)
    throw new HouseError("game-abandoned", "This game was abandoned. Move it to a lane to go on with it.");
}

export function bowlBall(
  draft: Draft,
  game: GameSnapshot,
  playerId: number,
  input: BallInput,
  sighted?: Sighted,
): GameSnapshot {
  const { next, name, rules } = findPlayer(game, playerId);
  if (!next) throw new HouseError("player-finished", `${name} has bowled every frame.`);
  checkNotAbandoned(game);
  const { ball } = orThrow(deliver(disciplineOf(rules), next, input));
  return draft.append(gameLog, game, {
    type: "bowled",
    playerId,
    roll: { id: draft.nextId("roll"), ball },
    ...(sighted && { sighted }),
  });
}

/** The player who is up, on a given lane of a pair or else on the first where anybody is. */
export function playerUp(game: GameSnapshot, lane?: number): number {
  const turn = turnsOf(game.state).find((turn) => lane === undefined || turn.lane === lane);
  if (turn) return turn.playerId;
  if (statusOf(game.state) === "finished")
    throw new HouseError("game-finished", "This game is finished. Start the next one.");
  checkNotAbandoned(game);
  throw new HouseError("nobody-up", `Nobody is up${lane ? ` on lane ${lane}` : ""}.`);
}

/** Replaces one frame and leaves the others as they were. A ball that stays the same keeps its id. */
export function correctFrame(
  draft: Draft,
  game: GameSnapshot,
  playerId: number,
  frame: number,
  balls: readonly Partial<Ball>[],
): GameSnapshot {
  const player = findPlayer(game, playerId);
  checkBallsCount(player);
  if (player.throws.away)
    throw new HouseError("invalid-lineup", `${player.name} is marked ${player.throws.away}. Mark them present first.`);

  const frames: BallInput[][] = byFrame(player.scored.deliveries).map((thrown) => thrown.map(({ ball }) => ball));
  const start = frames.slice(0, frame - 1).flat().length;
  const old = player.rollsIn(frame);
  const corrected = withSpeedsOf(ballsIn(player, frame), balls);
  const whole = gameFromFrames(player.rules, frames.with(frame - 1, corrected));
  const rolls = whole.balls.slice(start, start + balls.length).map((ball, index) => {
    const kept = old[index];
    return { id: kept && JSON.stringify(kept.ball) === JSON.stringify(ball) ? kept.id : draft.nextId("roll"), ball };
  });
  checkNoFillIsOwed(game, player.withFrame(frame, rolls, { order: game.version, at: draft.now }));
  return draft.append(gameLog, game, { type: "corrected", playerId, frame, rolls });
}

/** A finished game that has left its lane has nowhere to bowl a fill ball. */
function checkNoFillIsOwed({ state }: GameSnapshot, { next }: Player): void {
  if (!next?.fill || state.onLane || state.lanes.length === 0 || statusOf(state) !== "finished") return;
  const reason = "this frame earns a fill ball, so give that too";
  orThrow(new Fault("missing-ball", reason, { frame: next.frame, ball: next.ball }));
}

/** Replaces all of a player's balls, from the first frame on. So the player was there, and missed none. */
export function enterGame(draft: Draft, before: GameSnapshot, playerId: number, typed: Game): GameSnapshot {
  const player = findPlayer(before, playerId);
  checkBallsCount(player);
  const { away, stopped } = player.throws;
  let game = before;
  if (away || stopped) {
    const attendance = { status: "present" } as const;
    game = draft.append(gameLog, game, { type: "attendance-marked", playerId, attendance, change: {} });
  }
  const rolls = withSpeedsKept(player, typed).map((ball) => ({ id: draft.nextId("roll"), ball }));
  return draft.append(gameLog, game, { type: "entered", playerId, rolls });
}

/** Typing a game again corrects each of its frames. */
function withSpeedsKept(player: Player, typed: Game): Ball[] {
  return scoreSheet(typed).frames.flatMap(({ number, balls }) => withSpeedsOf(ballsIn(player, number), balls));
}

const ballsIn = (player: Player, frame: number): Ball[] => player.rollsIn(frame).map(({ ball }) => ball);

/** Balls that would count for nothing are refused, and not silently kept. */
function checkBallsCount(player: Player): void {
  checkNotTyped(player);
  if (player.details.name === null) throw slotIsVacant();
}

export function checkNotTyped({ name, details }: Player): void {
  if (details.typed) throw scoreIsTyped(name);
}

export const scoreIsTyped = (name: string): HouseError =>
  new HouseError("invalid-lineup", `${name}'s score was typed in. Change or withdraw it where it was typed.`);

export const slotIsVacant = (): HouseError =>
  new HouseError("invalid-lineup", "This slot is vacant. Name a substitute to fill it.");

export function abandonGame(draft: Draft, game: GameSnapshot): GameSnapshot {
  if (statusOf(game.state) === "finished")
    throw new HouseError("game-finished", "This game is finished, so it cannot be abandoned.");
  return game.state.abandoned ? game : draft.append(gameLog, game, { type: "abandoned" });
}

/** Takes a game off its lanes. If it is unfinished it is abandoned, with its balls kept. */
export function closeLane(draft: Draft, game: GameSnapshot): GameSnapshot {
  const over = statusOf(game.state) === "playing" ? abandonGame(draft, game) : game;
  return draft.append(gameLog, over, { type: "left-lane" });
}
