import { type Feat, featOf } from "../../bowling/feat.ts";
import { deliveriesOf } from "../../bowling/game.ts";
import type { Game, Player } from "../../protocol/index.ts";
import { gameOf } from "../../protocol/prediction.ts";
import { winnerOf } from "../sheet/games.ts";
import { whoBowled } from "../sheet/speech.ts";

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
  const feat = featOf(deliveriesOf(gameOf(after.rules, player)));
  const forBall = cheerForBall(feat, player, name);
  // Those who share a pair in a squad are not playing each other.
  const winner = before.status === "playing" && after.order !== "squad" && winnerOf(after);
  if (!winner) return forBall;
  const playerIds = winner.players.map(({ id }) => id);
  const perfect = feat.strikesInARow === PERFECT_RUN ? forBall : [];
  return [...perfect, { kind: "win", words: winner.name, caption: `wins with ${winner.total}`, playerIds }, ...forBall];
}

function cheerForBall({ strike, spare, strikesInARow: run }: Feat, { id }: Player, caption: string): Cheer[] {
  const playerIds = [id];
  if (run === PERFECT_RUN) return [{ kind: "win", words: "Perfect game", caption, playerIds }];
  if (strike) return [{ kind: "strike", words: RUNS[run - 1] ?? `${run} in a row`, caption, playerIds }];
  return spare ? [{ kind: "spare", words: "Spare", caption, playerIds }] : [];
}
