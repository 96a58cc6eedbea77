/** Why a sensor is not sure of what it saw. */
export const DOUBTS = ["dark", "blocked", "moved", "unclear", "no-sensor", "no-change"] as const;
export type Doubt = (typeof DOUBTS)[number];

/** What a sensor made of the pin deck. */
export interface DeckReading {
  /** The numbers of the pins that it takes to be standing, ascending, or null if it cannot see the deck. */
  readonly standing: readonly number[] | null;
  readonly sure: boolean;
  readonly doubt?: Doubt;
}
