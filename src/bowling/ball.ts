/** Five-pin's letters: head pin, head pin and a 2, split, chop-off, aces, left corner and right corner. */
export type Letter = "HP" | "H2" | "HS" | "C" | "A" | "L" | "R";

/** One ball, as a game records it. */
export interface Ball {
  /** The count: pins knocked down, or their value in five-pin. */
  readonly pins: number;
  readonly foul?: boolean;
  /** The numbers of the pins left standing, where they are known. */
  readonly standing?: readonly number[];
  /** The ball left a split. It follows from `standing`, or was circled on a sheet. */
  readonly split?: boolean;
  /** The ball's letter in five-pin. It follows from `standing`, or was written on a sheet. */
  readonly letter?: Letter;
  /** In kilometres an hour, where it was measured. It has no bearing on the score. */
  readonly speed?: number;
}

/** A count, or a ball that gives its count, the pins it left standing, or that it was a foul. */
export type BallInput = number | Partial<Ball>;

const plainBalls: readonly Ball[] = Array.from({ length: 16 }, (_, pins) => Object.freeze({ pins }));

export const plainBall = (pins: number): Ball => plainBalls[pins] ?? { pins };
