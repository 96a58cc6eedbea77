export type BowlingErrorCode =
  | "ambiguous-notation"
  | "extra-ball"
  | "game-over"
  | "game-too-long"
  | "impossible-count"
  | "incomplete-game"
  | "invalid-ball"
  | "invalid-game"
  | "misplaced-mark"
  | "missing-ball"
  | "not-expressible"
  | "pin-already-down"
  | "too-many-pins"
  | "unknown-mark"
  | "unknown-notation"
  | "unknown-pin"
  | "unknown-rules";

/** Where something went wrong. Frames and balls count from 1; `index` is an offset into the game's text. */
export interface Place {
  readonly frame?: number | undefined;
  readonly ball?: number | undefined;
  readonly index?: number | undefined;
}

/**
 * A game that cannot be read or cannot have been bowled.
 *
 * @example
 * try { score("77"); } catch (error) { error.code; } // "too-many-pins"
 */
export class BowlingError extends Error implements Place {
  override readonly name = "BowlingError";
  readonly code: BowlingErrorCode;
  readonly frame: number | undefined;
  readonly ball: number | undefined;
  readonly index: number | undefined;

  constructor(code: BowlingErrorCode, reason: string, place: Place = {}) {
    super(describe(reason, place));
    this.code = code;
    this.frame = place.frame;
    this.ball = place.ball;
    this.index = place.index;
  }
}

function describe(reason: string, { frame, ball }: Place): string {
  if (frame === undefined) return reason;
  return ball === undefined ? `Frame ${frame}: ${reason}` : `Frame ${frame}, ball ${ball}: ${reason}`;
}

/**
 * An error that is returned, not thrown. Detecting a notation tries readings that are expected to fail,
 * and a stack trace costs more than scoring a whole game.
 */
export class Fault {
  readonly code: BowlingErrorCode;
  readonly reason: string;
  readonly place: Place;

  constructor(code: BowlingErrorCode, reason: string, place: Place = {}) {
    this.code = code;
    this.reason = reason;
    this.place = place;
  }

  /** Fills in what the fault does not yet know of its place. */
  at(place: Place): Fault {
    const { frame = place.frame, ball = place.ball, index = place.index } = this.place;
    return new Fault(this.code, this.reason, { frame, ball, index });
  }
}

export function orThrow<T>(result: T | Fault): T {
  if (result instanceof Fault) throw new BowlingError(result.code, result.reason, result.place);
  return result;
}
