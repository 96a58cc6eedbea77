import type { Game, NewBall, Player } from "../../protocol/index.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { withBall, withFrame } from "./predict.ts";

/** A ball or a correction that waits to be sent. It belongs to one frame of one player, whoever is up by then. */
export interface Change {
  readonly id: string;
  readonly playerId: number;
  readonly name: string;
  readonly frame: number;
  /** The frame as the scorer saw it, and as they left it. */
  readonly before: readonly NewBall[];
  readonly after: readonly NewBall[];
  /** The ball that was added. A correction has none. */
  readonly ball?: NewBall;
  /** For a correction that only undoes a change which was on its way: the version that this change made. */
  readonly undoes?: number | undefined;
  /** Why the server would not take it. */
  readonly refusal?: string;
}

/** A change that the scorer must decide on: somebody else has `entered` the same, or the frame `differs`. */
export interface Held {
  readonly why: "entered" | "differs" | "refused";
  readonly change: Change;
}

const playerIn = (game: Game, playerId: number): Player | undefined => game.players.find(({ id }) => id === playerId);

export const ballsIn = (game: Game, playerId: number, frame: number): readonly NewBall[] =>
  playerIn(game, playerId)?.frames[frame - 1]?.balls ?? [];

/** The player's next ball. It throws if they have none, or if it is not legal. */
export function ballFor(game: Game, playerId: number, ball: NewBall): Change {
  const player = playerIn(game, playerId);
  if (!player?.next) throw new Error(`${player?.name ?? "That bowler"} has no ball left to bowl.`);
  const { frame } = player.next;
  return { ...correctionFor(game, player, frame, ballsIn(withBall(game, playerId, ball), playerId, frame)), ball };
}

export function correctionFor(game: Game, { id, name }: Player, frame: number, after: readonly NewBall[]): Change {
  return { id: newIdempotencyKey(), playerId: id, name, frame, before: ballsIn(game, id, frame), after };
}

export function withChange(game: Game, { playerId, frame, after, ball }: Change): Game {
  return ball ? withBall(game, playerId, ball) : withFrame(game, playerId, frame, after);
}

export interface Sorted {
  /** The game with all that fits. */
  readonly game: Game;
  readonly fitting: readonly Change[];
  /** The first of each player's changes that does not fit. That player's later ones wait behind it. */
  readonly held: readonly Held[];
}

/** Lays changes over a game, which may have moved on since they were made. */
export function sortOut(base: Game, changes: readonly Change[]): Sorted {
  let game = base;
  const fitting: Change[] = [];
  const held: Held[] = [];
  for (const change of changes) {
    if (held.some((earlier) => earlier.change.playerId === change.playerId)) continue;
    const outcome = tryOn(game, change);
    if ("why" in outcome) {
      held.push(outcome);
    } else {
      game = outcome;
      fitting.push(change);
    }
  }
  return { game, fitting, held };
}

function tryOn(game: Game, change: Change): Game | Held {
  const refused = (refusal: string): Held => ({ why: "refused", change: { ...change, refusal } });
  const player = playerIn(game, change.playerId);
  if (change.refusal) return refused(change.refusal);
  if (!player) return refused(`${change.name} is no longer in this game.`);
  if (player.left && change.ball) return refused(`${change.name} is marked as having left.`);
  if (isEntered(game, change)) return { why: "entered", change };

  const isAsSeen = isSame(ballsIn(game, player.id, change.frame), change.before);
  if (!isAsSeen) return { why: "differs", change };
  if (change.ball && player.next?.frame !== change.frame)
    return refused(`${change.name} is not at frame ${change.frame} on the sheet.`);
  try {
    return withChange(game, change);
  } catch {
    return { why: "differs", change };
  }
}

/** Whether the sheet has this change already. */
export function isEntered(game: Game, { playerId, frame, before, after, ball }: Change): boolean {
  const theirs = ballsIn(game, playerId, frame);
  // A correction may keep the counts, and change only which pins stood.
  return ball ? isSame(theirs.slice(0, after.length), after) : isSame(theirs, after) && !isSame(theirs, before);
}

/** By what they score, since one scorer may say which pins stood where another gives a count. */
function isSame(some: readonly NewBall[], others: readonly NewBall[]): boolean {
  const scored = (balls: readonly NewBall[]): string =>
    balls.map(({ pins, foul }) => `${pins}${foul ? "F" : ""}`).join();
  return scored(some) === scored(others);
}
