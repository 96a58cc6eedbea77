import type { DeckReading, Doubt } from "../../bowling/deck-reading.ts";

/** Pins that have not moved for so long have settled. A pinsetter leaves little more before its sweep comes down. */
const SETTLED_MS = 600;
/** A pinsetter or a person has finished once the pins have stood in sight, unmoved, for so long. */
const FINISHED_MS = 2500;
/** They may have finished after so long, and a quick bowler does not wait for the rest. */
const PAUSE_MS = 1000;
const LONGEST_BALL_MS = 6000;
/** How long the deck may be out of sight behind a ball that misses, behind flying pins, and behind any ball at all. */
const HIDDEN_MS = { miss: 300, sure: 700, ball: 1500 };

/** The time from the first motion until the deck is at rest again. */
interface Stir {
  /** It is a pinsetter's or a person's doing, and not a ball's. */
  isWork: boolean;
  readonly since: number;
  calmSince: number;
  /** The same, but a bare deck can be still too. */
  stillSince: number;
  /** Something has moved since it began, or since its pause. */
  hasMotion: boolean;
  hiddenMs: number;
  /** The latest sure sight of fewer pins, in case the sweep hides them before they have settled. */
  glimpse: DeckReading | null;
  /** The deck has been bare, so any pins on it have been set there. */
  wasBare: boolean;
  pause: Pause | null;
}

/** The pins that stood when the work last paused, and how the stir was until then. */
interface Pause extends Readonly<Pick<Stir, "hiddenMs" | "wasBare">> {
  readonly standing: readonly number[];
}

/**
 * Whether the sheet wants a full rack for the next ball. If that came later than the last ball, as with a foul or an
 * undo, the bowler may not know, and may bowl at the old pins.
 */
type RackDue = "unheard" | "no" | "at-once" | "later";

/**
 * Tells a ball from all else that happens on a deck. A ball is a short stir, in plain sight, that begins with the pins
 * at rest. Anything else that leaves fewer of them standing may have been one, so it is asked about.
 */
export class BallWatcher {
  readonly #pinCount: number;
  /** What stood when the deck was last at rest, if that is known. */
  #standing: DeckReading["standing"] = null;
  #isCountSure = false;
  #stir: Stir | null = null;
  #seenAt: number | null = null;
  #werePinsSet = false;
  #rack: RackDue = "unheard";

  constructor(pinCount: number) {
    this.#pinCount = pinCount;
  }

  get phase(): "rest" | "ball" | "work" {
    if (!this.#stir) return "rest";
    return this.#stir.isWork ? "work" : "ball";
  }

  /** While a full rack is due, whoever takes the last pins away is not bowling. */
  expectRack(isDue: boolean): void {
    if (!isDue) this.#rack = "no";
    else if (this.#rack === "unheard") this.#rack = "at-once";
    else if (this.#rack === "no") this.#rack = "later";
  }

  /** For a gap in the frames, in which anything may have happened. */
  loseSight(): void {
    this.#seenAt = null;
  }

  /** Gives what a ball has left, at the moment when it knows that there was one. */
  see(now: number, isMoving: boolean, reading: DeckReading): DeckReading | null {
    if (this.#seenAt === null) this.#stir = newStir(now, true);
    const elapsed = now - (this.#seenAt ?? now);
    this.#seenAt = now;

    const count = reading.standing?.length;
    const hasChanged = count === undefined || (reading.sure && count !== this.#standing?.length);
    if (isMoving || hasChanged) this.#stir ??= newStir(now, false);
    const stir = this.#stir;
    if (!stir) {
      if (reading.sure) this.#standing = reading.standing;
      this.#isCountSure ||= reading.sure;
      return null;
    }

    if (isMoving || count === undefined) stir.calmSince = stir.stillSince = now;
    stir.hasMotion ||= isMoving;
    if (count === undefined) stir.hiddenMs += elapsed;
    stir.wasBare ||= count === 0;
    const ball = stir.isWork ? this.#followWork(stir, now, reading) : this.#followBall(stir, now, reading);
    if (!ball) return null;

    const before = this.#isCountSure && this.#standing && { standingBefore: this.#standing };
    this.#standing = reading.sure && ball.standing === reading.standing ? reading.standing : null;
    this.#isCountSure = this.#standing !== null;
    this.#werePinsSet = false;
    this.#rack = "unheard";
    this.#stir = { ...newStir(now, true), calmSince: stir.calmSince, stillSince: stir.stillSince };
    return { ...before, ...ball };
  }

  #followBall(stir: Stir, now: number, reading: DeckReading): DeckReading | null {
    const change = this.#changeIn(reading);
    if (change < 0 && reading.sure) stir.glimpse = reading;
    if (stir.hiddenMs > HIDDEN_MS.ball || now - stir.since > LONGEST_BALL_MS) {
      stir.isWork = true;
      return stir.glimpse && !this.#awaitsRack(this.#standing) ? doubted(stir.glimpse, "unclear") : null;
    }
    if (now - stir.calmSince < SETTLED_MS) return null;

    const isBetterLook = !stir.hasMotion && !this.#isCountSure;
    const mayBeBowledAt = this.#mayBeBowledAt(this.#standing, this.#werePinsSet);
    if (change < 0 && !isBetterLook && mayBeBowledAt) {
      if (stir.hiddenMs <= HIDDEN_MS.sure)
        return stir.hasMotion && this.#isCountSure ? reading : doubted(reading, "unclear");
      if (!this.#awaitsRack(this.#standing)) return doubted(reading, "blocked");
    }
    const mayBeMiss = change === 0 && stir.hasMotion && stir.hiddenMs <= HIDDEN_MS.miss && mayBeBowledAt;
    if (mayBeMiss) return doubted(reading, "no-change");
    if (change === 0) this.#stir = null;
    else stir.isWork = true;
    return null;
  }

  #followWork(stir: Stir, now: number, reading: DeckReading): DeckReading | null {
    const earlyBall = this.#followPauses(stir, now, reading);
    if (earlyBall) return earlyBall;
    // Nobody bowls at a bare deck, so the pins are still to come.
    if (reading.standing?.length === 0) stir.calmSince = now;
    if (!reading.standing || now - stir.calmSince < FINISHED_MS) return null;

    const change = this.#changeIn(reading);
    const haveFallen = change < 0 && reading.sure && this.#isCountSure;
    if (haveFallen && !this.#awaitsRack(this.#standing)) return doubted(reading, "blocked");
    this.#isCountSure = reading.sure || (change === 0 && this.#isCountSure);
    this.#werePinsSet ||= change > 0 || stir.wasBare;
    this.#standing = reading.standing;
    this.#stir = null;
    return null;
  }

  /** A ball that comes before the work is known to be over must be noticed before the next cycle takes its pins away. */
  #followPauses(stir: Stir, now: number, reading: DeckReading): DeckReading | null {
    const { pause, hiddenMs, wasBare } = stir;
    const stillMs = now - stir.stillSince;
    if (!reading.standing || !reading.sure || stillMs < SETTLED_MS) return null;

    const { standing } = reading;
    if (pause && this.#mayBeBowledAt(pause.standing, pause.wasBare)) {
      const ball = ballSince(pause, stir, standing);
      if (ball) return { standingBefore: pause.standing, ...ball };
    }
    if (stillMs >= PAUSE_MS) {
      stir.pause = { standing, hiddenMs, wasBare };
      stir.hasMotion = false;
    }
    return null;
  }

  #changeIn({ standing }: DeckReading): number {
    return standing && this.#standing ? standing.length - this.#standing.length : 0;
  }

  #awaitsRack(standing: DeckReading["standing"]): boolean {
    return (this.#rack === "at-once" || this.#rack === "later") && standing?.length !== this.#pinCount;
  }

  /** Old pins are cleared away when a rack is due, unless they were set there or the bowler may not know. */
  #mayBeBowledAt(standing: DeckReading["standing"], wereSet: boolean): boolean {
    return !this.#awaitsRack(standing) || wereSet || this.#rack === "later";
  }
}

/** What a ball has left, if one may have come since the work paused. */
function ballSince(pause: Pause, stir: Stir, standing: readonly number[]): DeckReading | null {
  const hiddenMs = stir.hiddenMs - pause.hiddenMs;
  const change = standing.length - pause.standing.length;
  if (change < 0 && hiddenMs <= HIDDEN_MS.sure) return doubted({ standing }, "unclear");
  // Pins that have just been set are lifted again only after a ball, and none of them was seen to fall.
  if (standing.length === 0) return change < 0 && pause.wasBare ? doubted(pause, "no-change") : null;

  // Until somebody has been at the pins, a motion is the last ball's wood, which may roll for a while.
  const followsWork = pause.wasBare || pause.hiddenMs > HIDDEN_MS.ball;
  const mayBeMiss = change === 0 && stir.hasMotion && hiddenMs <= HIDDEN_MS.miss && followsWork;
  return mayBeMiss ? doubted(pause, "no-change") : null;
}

function newStir(now: number, isWork: boolean): Stir {
  return {
    isWork,
    since: now,
    calmSince: now,
    stillSince: now,
    hasMotion: false,
    hiddenMs: 0,
    glimpse: null,
    wasBare: false,
    pause: null,
  };
}

function doubted({ standing }: Pick<DeckReading, "standing">, doubt: Doubt): DeckReading {
  return { standing, sure: false, doubt };
}
