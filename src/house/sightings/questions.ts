import type { Ball } from "../../bowling/ball.ts";
import { ballOf, metOtherRack } from "../../bowling/deck-reading.ts";
import type { Position } from "../../bowling/delivery.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { laneOfFrame } from "../../bowling/turns.ts";
import type { Question } from "../../protocol/schemas/lane/sightings.ts";
import { deskState } from "../desk/desk-log.ts";
import { type GameSnapshot, type GameState, isBeingPlayed, turnsOf } from "../games/game-log.ts";
import { lastBall } from "../games/last-action.ts";
import { findPlayer } from "../games/queries.ts";
import type { Source } from "../ledger/log.ts";
import { type Held, heldFor } from "./sighting-log.ts";

/** A foul is seen as the ball is let go, and can be tapped in before that ball arrives. No two balls come so close. */
const SAME_BALL_MS = 8000;

/** The balls that wait for an answer on a lane, in order. Only the first is asked about. */
export async function questionsOn(source: Source, game: GameSnapshot | null, lane: number): Promise<Held[]> {
  const log = game && (await heldFor(source, game.id));
  if (!log || !isBeingPlayed(game)) return [];
  return log.state.held.filter((sighting) => laneOf(game, sighting) === lane);
}

/** The lane that the game now has in place of the one where the ball was thrown. */
export const laneOf = ({ state }: GameSnapshot, { side, lane }: Held): number => state.lanes[side] ?? lane;

/** What a sighting would be on the sheet as it stands. */
interface Fit {
  readonly up: { readonly playerId: number; readonly at: Position } | null;
  readonly ball: Ball | null;
  /** Why a person must look at it, or null if nothing speaks against scoring it. */
  readonly reason: Question["reason"] | null;
}

export async function fitOf(source: Source, game: GameSnapshot, sighting: Held): Promise<Fit> {
  const lane = laneOf(game, sighting);
  const playerId = turnsOf(game.state).find((turn) => turn.lane === lane)?.playerId;
  const at = playerId && findPlayer(game, playerId).next;
  const up = at ? { playerId, at } : null;
  const discipline = disciplineOf(game.state.rules);
  // What other pins leave says nothing of the count at these, so no ball is offered.
  const isOutOfStep = up !== null && metOtherRack(sighting, up.at);
  const ball = up && sighting.standing && !isOutOfStep ? ballOf(sighting.standing, discipline, up.at) : null;

  if (hasChangedSince(game, sighting)) return { up, ball, reason: "changed" };
  if (!up) return { up, ball, reason: "nobody-up" };
  // Whoever mends a machine sets off its sensors.
  if ((await deskState(source)).faults.has(lane)) return { up, ball, reason: "out-of-order" };
  if (isOutOfStep) return { up, ball, reason: "out-of-step" };
  if (!sighting.sure || !sighting.standing) return { up, ball, reason: "unsure" };
  return { up, ball, reason: ball ? null : "does-not-fit" };
}

export const turnOf = ({ up }: Fit): Question["turn"] =>
  up && { playerId: up.playerId, frame: up.at.frame, ball: up.at.ball };

/** Whether a person may have entered this same ball, or have made it another bowler's, unknown to the driver. */
export function hasChangedSince(game: GameSnapshot, sighting: Held): boolean {
  const { state, version } = game;
  const lane = laneOf(game, sighting);
  const { heardVersion } = sighting;
  // A driver can be ahead only of a house that has been restored from a backup.
  if (heardVersion === null || heardVersion > version || heardVersion < state.amendedVersion) return true;
  return hasBallByHand(state, lane, heardVersion) || followsFoulByHand(state, lane, sighting);
}

const isByHand = (state: GameState, order: number): boolean => !state.sighted.some((ball) => ball.order === order);

function hasBallByHand(state: GameState, lane: number, afterVersion: number): boolean {
  for (const player of state.players) {
    if (player.lastBowled <= afterVersion) continue;
    const { deliveries, rolls } = player.scored;
    for (const [index, { at }] of deliveries.entries()) {
      const order = rolls[index]?.order ?? 0;
      if (order > afterVersion && laneOfFrame(state, player, at.frame) === lane && isByHand(state, order)) return true;
    }
  }
  return false;
}

function followsFoulByHand(state: GameState, lane: number, { at, receivedAt }: Held): boolean {
  const roll = lastBall(state, lane)?.roll;
  if (!roll?.ball.foul || !isByHand(state, roll.order)) return false;
  return Math.min(at, receivedAt) - roll.at < SAME_BALL_MS;
}
