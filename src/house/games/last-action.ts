import { laneOfFrame } from "../../bowling/turns.ts";
import type { LastSpeed, Undoable } from "../../protocol/schemas/games.ts";
import type { Action } from "./actions.ts";
import type { GameState } from "./game-log.ts";
import type { Player } from "./player.ts";
import type { PlacedRoll } from "./throws.ts";

export interface LastBall {
  readonly kind: "ball";
  readonly player: Player;
  readonly roll: PlacedRoll;
  readonly frame: number;
}

/** Only on a pair does it matter which lane asks. */
export const laneOfPair = ({ lanes }: GameState, lane: number | undefined): number | undefined =>
  lanes.length > 1 ? lane : undefined;

/** The last ball, or the last on one lane of a pair, where the other team may have bowled since. */
export function lastBall(state: GameState, lane?: number): LastBall | undefined {
  let last: LastBall | undefined;
  for (const player of state.players) {
    const ball = lastBallOf(state, player, laneOfPair(state, lane));
    if (ball && ball.roll.order >= (last?.roll.order ?? 1)) last = ball;
  }
  return last;
}

/** It passes over a player who could not bowl the ball again. */
function lastBallOf(state: GameState, player: Player, lane: number | undefined): LastBall | undefined {
  if (player.details.typed || player.throws.away || player.throws.stopped) return undefined;
  const { deliveries, rolls } = player.scored;
  const last = deliveries.findLastIndex(
    ({ at }) => lane === undefined || laneOfFrame(state, player, at.frame) === lane,
  );
  const [roll, delivery] = [rolls[last], deliveries[last]];
  return roll && delivery ? { kind: "ball", player, roll, frame: delivery.at.frame } : undefined;
}

/** For each lane whose last ball has a speed. Undefined if there is none. */
export function lastSpeedsIn(state: GameState): LastSpeed[] | undefined {
  const speeds: LastSpeed[] = [];
  for (const lane of state.onLane ? state.lanes : []) {
    const last = lastBall(state, lane);
    const speed = last?.roll.ball.speed;
    if (last && speed !== undefined) speeds.push({ lane, playerId: last.player.id, speed });
  }
  return speeds.length > 0 ? speeds : undefined;
}

/** What a console's Undo takes back. On a pair a ball is one lane's, and any other action belongs to both. */
export function lastAction(state: GameState, lane?: number): LastBall | Action | undefined {
  const ball = lastBall(state, lane);
  const action = state.actions.findLast(({ playerId, version }) => {
    const player = state.players.find(({ id }) => id === playerId);
    return !player || (!player.details.typed && player.lastBowled <= version);
  });
  return action && action.version >= (ball?.roll.order ?? 0) ? action : ball;
}

/** The same for each of a game's lanes, as its screens are told. */
export function undoableIn(state: GameState): Undoable[] {
  const undoable: Undoable[] = [];
  for (const lane of state.onLane ? state.lanes : []) {
    const last = lastAction(state, lane);
    if (!last) continue;
    const playerId = last.kind === "ball" ? last.player.id : last.playerId;
    undoable.push({ lane, kind: last.kind, playerId, frame: last.frame });
  }
  return undoable;
}
