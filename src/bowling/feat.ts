import type { Delivery } from "./delivery.ts";

const TURKEY = 3;

/** What there is to cheer, or to groan at, in one ball. */
export interface Feat {
  readonly strike: boolean;
  readonly spare: boolean;
  readonly split: boolean;
  /** The third strike in a row. The fourth is not another. */
  readonly turkey: boolean;
  /** How many strikes in a row this ball makes, or 0. */
  readonly strikesInARow: number;
}

/** The feat of the last of these balls. Five-pin counts the pins of a foul, but nobody cheers them. */
export function featOf(deliveries: readonly Delivery[]): Feat {
  const last = deliveries.at(-1);
  const lastOther = deliveries.findLastIndex(({ clears, ball }) => clears !== "strike" || ball.foul);
  const strikesInARow = deliveries.length - 1 - lastOther;
  return {
    strike: strikesInARow > 0,
    spare: last?.clears === "spare" && !last.ball.foul,
    split: last?.ball.split === true,
    turkey: strikesInARow === TURKEY,
    strikesInARow,
  };
}
