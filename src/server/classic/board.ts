import type { Frame } from "../../bowling/index.ts";
import { FRAMES } from "../../bowling/rules.ts";
import { type GameSnapshot, statusOf } from "../../house/games/game-log.ts";
import type { Player } from "../../house/games/player.ts";
import type { Source } from "../../house/ledger/log.ts";
import { projection } from "../../house/ledger/projection.ts";

export interface ClassicRoll {
  readonly id: number;
  readonly roll_number: number;
  readonly pins_knocked_down: number;
}

/** A game as the classic API shows it. */
export const boardJson = ({ id, state }: GameSnapshot): string =>
  `{"id":${id},"is_ongoing":${statusOf(state) === "playing"},"players":[${state.players.map(playerJson).join(",")}]}`;

/** The same, shared among all who read this version. */
export const classicBoardOf = projection("classic board", (_: Source, game: GameSnapshot) =>
  Buffer.from(boardJson(game)),
);

function playerJson(player: Player): string {
  const { total, frames, complete } = player.sheet();
  return JSON.stringify({
    id: player.id,
    name: player.name,
    score: total,
    frames: frames.map((frame, index) => ({
      id: player.details.frameIds?.[index] ?? (player.id - 1) * FRAMES + frame.number,
      frame_number: frame.number,
      rolls: player
        .rollsIn(frame.number)
        .map(({ id, ball }, place): ClassicRoll => ({ id, roll_number: place + 1, pins_knocked_down: ball.pins })),
      frame_type: frameType(frame, complete),
    })),
  });
}

function frameType({ number, result }: Frame, gameComplete: boolean): string {
  if (number === FRAMES) return gameComplete ? "OPEN" : "ROLLING";
  return result?.toUpperCase() ?? "ROLLING";
}
