import type { DeckReading } from "../../bowling/deck-reading.ts";
import { PIN_CHANNELS } from "./channels.ts";

/** A level that has not held for this long may be a switch that bounces, or a pin that is still falling. */
const STEADY_MS = 100;
/** The beam's line can come this long after the lines of the pins that its ball hit. */
const LATE_BEAM_MS = 500;

interface Pin {
  readonly number: number;
  stands: boolean;
  /** Otherwise `stands` is a guess. */
  isKnown: boolean;
  changedAt: number;
}

/**
 * The ten inputs. A board tells only of changes, and no command reads a level, so one lost line would leave a pin wrong
 * without a sign. As each ball passes, the levels are therefore checked against what should stand.
 */
export class PinInputs {
  readonly #pins: Pin[] = PIN_CHANNELS.map((_, index) => ({
    number: index + 1,
    stands: true,
    isKnown: true,
    changedAt: -Infinity,
  }));
  /** What the next ball should find, where that is known. */
  #expected: readonly number[] | "all" | null = "all";
  /** The pins that stood as the last ball passed, and should not have. */
  #strays: number[] = [];
  #doubtedAt = -Infinity;
  /** How many full racks in a row have read as a bare deck when their ball came. */
  #bareRacks = 0;

  /** That happens every time if the level of a standing pin is set the wrong way round. */
  get seemReversed(): boolean {
    return this.#bareRacks > 1;
  }

  hear(number: number, stands: boolean, now: number): void {
    const pin = this.#pins[number - 1];
    if (!pin) return;
    if (pin.isKnown && pin.stands === stands) this.lineLost(now);
    Object.assign(pin, { stands, isKnown: true, changedAt: now });
  }

  /** Any pin may have fallen unheard. */
  lineLost(now: number): void {
    this.#doubtedAt = now;
    for (const pin of this.#pins) if (pin.stands) pin.isKnown = false;
  }

  /** Nothing was heard for a while. Each pin is a guess until it moves, or a new rack is set. */
  forget(): void {
    this.#expected = null;
    for (const pin of this.#pins) Object.assign(pin, { stands: true, isKnown: false });
  }

  newRack(): void {
    this.#expected = "all";
  }

  ballPassed(now: number): void {
    const expected = this.#expected;
    this.#strays = [];
    if (!expected) return;
    if (expected === "all") this.#bareRacks = this.#isBare(now) ? this.#bareRacks + 1 : 0;
    for (const pin of this.#pins) {
      if (now - pin.changedAt < LATE_BEAM_MS) continue;
      const shouldStand = expected === "all" || expected.includes(pin.number);
      if (!shouldStand && pin.stands) this.#strays.push(pin.number);
      // Either the pinsetter dropped it, or the line that told of its return was lost.
      else if (shouldStand && !pin.stands) Object.assign(pin, { stands: true, isKnown: false });
      else if (shouldStand && now - this.#doubtedAt >= LATE_BEAM_MS) pin.isKnown = true;
    }
  }

  read(pinCount: number, now: number): DeckReading {
    const pins = this.#pins.slice(0, pinCount);
    const standing = pins.filter(({ stands }) => stands).map(({ number }) => number);
    const isClear = ({ number, isKnown, changedAt }: Pin): boolean =>
      isKnown && now - changedAt >= STEADY_MS && !this.#strays.includes(number);
    const sure = this.#bareRacks === 0 && pins.every(isClear);
    this.#expected = sure ? standing : null;
    return sure ? { standing, sure } : { standing, sure, doubt: "unclear" };
  }

  /** Inputs that have never changed are left out, since a five-pin lane wires only some. */
  #isBare(now: number): boolean {
    const heard = this.#pins.filter(({ changedAt }) => changedAt > -Infinity);
    return heard.length > 0 && heard.every(({ stands, changedAt }) => !stands && now - changedAt >= LATE_BEAM_MS);
  }
}
