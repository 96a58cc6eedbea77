export interface Timing {
  /** From the trigger to the reading. */
  readonly settleMs: number;
  /** From the reading until a trigger counts again. */
  readonly cycleMs: number;
}

/** Together they end just before the quickest cycle of a ScoreMore machine, which takes 12.4 seconds. */
export const DEFAULT_TIMING: Timing = { settleMs: 2000, cycleMs: 10_000 };

/** A camera alone waits for a pinsetter or a person to finish, and a longer lock-out would lose a quick second ball. */
const CAMERA_TIMING: Timing = { ...DEFAULT_TIMING, cycleMs: 2000 };

export const usualTiming = (hasPinsetter: boolean): Timing => (hasPinsetter ? DEFAULT_TIMING : CAMERA_TIMING);

/** A pinsetter lowers its sweep 3 seconds after the beam, and a strike that is told later than this may be missed. */
export const STRIKE_WITHIN_MS = 2500;

/** Later than this after the beam, the sweep may have come down. */
export const READ_WITHIN_MS = 2900;

/** This leaves time for a timer that fires late, and for the signal to cross the wire. */
const LONGEST_SETTLE_WITH_PINSETTER_MS = 2300;
const LONGEST_SETTLE_MS = 10_000;
const LONGEST_CYCLE_MS = 60_000;

export type TimingChoices = { readonly [Name in keyof Timing]?: number | undefined };

/** Fills in the defaults, and throws for a time that cannot work. */
export function timingFrom(choices: TimingChoices | undefined, hasPinsetter: boolean): Timing {
  const usual = usualTiming(hasPinsetter);
  const { settleMs = usual.settleMs, cycleMs = usual.cycleMs } = choices ?? {};
  const longestSettle = hasPinsetter ? LONGEST_SETTLE_WITH_PINSETTER_MS : LONGEST_SETTLE_MS;
  if (!(settleMs >= 0 && settleMs <= longestSettle)) {
    const reason = hasPinsetter ? ", or the pinsetter would hear of a strike too late" : "";
    throw new RangeError(`The time for the pins to settle must be from 0 to ${longestSettle} ms${reason}.`);
  }
  if (!(cycleMs >= 0 && cycleMs <= LONGEST_CYCLE_MS))
    throw new RangeError(`The time for the pinsetter to cycle must be from 0 to ${LONGEST_CYCLE_MS} ms.`);
  return { settleMs, cycleMs };
}
