import type { DeckReading } from "../../bowling/deck-reading.ts";

/** What the hardware tells the driver, unasked. */
export type Happening =
  /**
   * A ball has reached the pins, now or up to `lateMs` ago. With `settled`, they have already come to rest, as when a
   * camera saw them do so.
   */
  | { readonly type: "ball"; readonly settled?: boolean; readonly lateMs?: number }
  /** The speed of the ball that has just passed, in kilometres an hour. */
  | { readonly type: "speed"; readonly speed: number }
  /** Somebody at the lane has asked for a new rack. */
  | { readonly type: "reset-asked" }
  /** The pinsetter has started afresh, with a full rack and nothing armed. */
  | { readonly type: "restarted" }
  /** The pinsetter may have missed a signal, or have cycled unseen. */
  | { readonly type: "lost-track" };

/** One piece of hardware: a board, a camera or another program. */
export interface Device {
  readonly kind: "board" | "camera" | "program";
  /** Starts it. What it returns stops it. */
  start(tell: (happening: Happening) => void): () => void;
  /** What is wrong with it, as a sentence for the desk, or null while it works. */
  trouble(): string | null;
}

export interface Sight extends DeckReading {
  /** Makes a small JPEG of what was read. It is called only after the pinsetter has had its signal. */
  readonly picture?: () => Promise<Uint8Array>;
}

/** The reading when nothing could look at the pins. */
export const NO_SIGHT: Sight = { standing: null, sure: false, doubt: "no-sensor" };

export interface PinSensor {
  /** Reads the pins as they are now. It answers at once, from what it has already heard or seen. A game's rack has `pinCount` pins. */
  read(pinCount?: number): Sight;
  /** Told when a pinsetter has ended a cycle that should have left a full rack. */
  newRack?(): void;
  /** Told whether the sheet wants a full rack, after each ball and each change to the game. */
  expectRack?(isDue: boolean): void;
}

/** What the driver tells a pinsetter. */
export type Signal = "strike" | "no-strike" | "fill-ball" | "new-rack";

export interface Pinsetter {
  /** After this many balls at one rack it sweeps and sets a new one, unasked. */
  readonly ballsPerRack: 2 | 3;
  signal(signal: Signal): void;
}

export interface Hardware {
  readonly devices: readonly Device[];
  readonly pins: PinSensor;
  /** A lane with a camera alone has none that can be told anything. */
  readonly pinsetter?: Pinsetter;
}
