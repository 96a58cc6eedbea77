import type { Frame } from "../../bowling/index.ts";
import { type GameState, type Player, sheetOf } from "../../house/games/game-log.ts";
import type { Snapshot } from "../../house/ledger/log.ts";
import { memoize } from "../../house/memoize.ts";

interface Roll {
  readonly id: number | undefined;
  readonly roll_number: number;
  readonly pins_knocked_down: number;
}

/** A game as the classic API shows it, serialised once a version. */
export const boardJson: (game: Snapshot<GameState>) => string = memoize(({ id, state }) => {
  const ongoing = state.players.some((player) => !sheetOf(player.game).complete);
  return `{"id":${id},"is_ongoing":${ongoing},"players":[${state.players.map(playerJson).join(",")}]}`;
});

const playerJson: (player: Player) => string = memoize((player) => {
  const { total, frames, complete } = sheetOf(player.game);
  const rolls = rollsByFrame(player);
  return JSON.stringify({
    id: player.id,
    name: player.name,
    score: total,
    frames: frames.map((frame, index) => ({
      id: (player.id - 1) * frames.length + frame.number,
      frame_number: frame.number,
      rolls: rolls[index],
      frame_type: frameType(frame, complete),
    })),
  });
});

export function rollsByFrame({ game, rollIds }: Player): Roll[][] {
  let bowled = 0;
  return sheetOf(game).frames.map(({ balls }) =>
    balls.map(({ pins }, index) => ({ id: rollIds[bowled++], roll_number: index + 1, pins_knocked_down: pins })),
  );
}

function frameType({ number, result }: Frame, gameComplete: boolean): string {
  if (number === 10) return gameComplete ? "OPEN" : "ROLLING";
  return result?.toUpperCase() ?? "ROLLING";
}
