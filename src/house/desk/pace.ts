import { FRAMES } from "../../bowling/rules.ts";
import { MINUTE_MS } from "../calendar.ts";
import { type GameState, statusOf } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";

/** Ten minutes a bowler a game. */
export const USUAL_FRAME_MS = MINUTE_MS;

/** A party with no limit is given a lane, unasked, only if nobody is to have it for so long. */
export const ROOM_FOR_AN_OPEN_VISIT_MS = 60 * MINUTE_MS;

/** Fewer frames than this say little about a party. */
const FRAMES_FOR_A_PACE = 10;

/** Frames that come faster than this were typed in afterwards. */
const QUICKEST_FRAME_MS = 15_000;

const framesToBowl = ({ next }: Player): number => (next ? FRAMES - next.frame + 1 : 0);

function framesBowled(player: Player): number {
  return player.hasBowled ? Math.max(0, FRAMES - framesToBowl(player) - player.scored.missedFrames) : 0;
}

/** How long a bowler's frame has taken in these games. On a pair, two are bowled at once. */
export function frameTimeIn(games: readonly GameState[]): number {
  let frames = 0;
  let time = 0;
  for (const { players, stays } of games) {
    for (const player of players) frames += framesBowled(player);
    for (const { lanes, duration } of stays) time += duration * lanes.length;
  }
  return frames < FRAMES_FOR_A_PACE ? USUAL_FRAME_MS : Math.max(QUICKEST_FRAME_MS, time / frames);
}

/** The frames that each of a game's lanes has still to see, in it and in so many more games of the same bowlers. */
export function framesLeft(game: GameState, moreGames: number): number {
  const isPlaying = statusOf(game) === "playing";
  let frames = 0;
  for (const player of game.players) {
    if (isPlaying && !player.skipped) frames += framesToBowl(player);
    if (!player.throws.away) frames += moreGames * FRAMES;
  }
  return frames / game.lanes.length;
}
