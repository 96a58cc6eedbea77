import type { Game, Player } from "../../protocol/index.ts";
import { winnerOf } from "../sheet/games.ts";
import { marksOf, whoBowled } from "../sheet/speech.ts";

export interface Cheer {
  readonly kind: "strike" | "spare" | "win";
  readonly words: string;
  readonly caption: string;
  readonly playerIds: readonly number[];
}

const RUNS = ["Strike", "Double", "Turkey"];
const PERFECT_RUN = 12;

export const hasNewBall = (before: Game, after: Game): boolean =>
  before.id === after.id && after.ballVersion > before.version;

/** What a change deserves, the greatest first. Only a ball that has just been bowled deserves anything. */
export function cheersFor(before: Game, after: Game): Cheer[] {
  const player = hasNewBall(before, after) && whoBowled(before, after);
  if (!player) return [];
  const name = before.up.find(({ playerId }) => playerId === player.id)?.name ?? player.name;
  const forBall = cheerForBall(player, name);
  // Those who share a pair in a squad are not playing each other.
  const winner = before.status === "playing" && after.order !== "squad" && winnerOf(after);
  if (!winner) return forBall;
  const playerIds = winner.players.map(({ id }) => id);
  const perfect = runOf(player) === PERFECT_RUN ? forBall : [];
  return [...perfect, { kind: "win", words: winner.name, caption: `wins with ${winner.total}`, playerIds }, ...forBall];
}

function cheerForBall(player: Player, caption: string): Cheer[] {
  const playerIds = [player.id];
  const run = runOf(player);
  if (run === PERFECT_RUN) return [{ kind: "win", words: "Perfect game", caption, playerIds }];
  if (run > 0) return [{ kind: "strike", words: RUNS[run - 1] ?? `${run} in a row`, caption, playerIds }];
  return marksOf(player).at(-1) === "/" ? [{ kind: "spare", words: "Spare", caption, playerIds }] : [];
}

/** How many strikes in a row end a line. Candlepin marks a ten-box as it does a strike. */
function runOf(player: Player): number {
  if (player.frames.findLast(({ balls }) => balls.length > 0)?.result === "ten-box") return 0;
  const marks = marksOf(player);
  return marks.length - 1 - marks.findLastIndex((mark) => mark !== "X");
}
