import type { DeckReading, Doubt } from "../../bowling/deck-reading.ts";
import { type Device, type Happening, NO_SIGHT, type PinSensor, type Sight } from "../driver/hardware.ts";
import { BallWatcher } from "./ball-watcher.ts";
import { DeckReader } from "./deck-reader.ts";
import { MotionDetector } from "./motion.ts";
import type { Picture, PinMark } from "./picture.ts";
import { shrunk } from "./shrink.ts";

const FRAMES_READ = 3;
/** Frames further apart than this may show different decks. */
const STALE_MS = 2000;
/** An older frame than this may show the pins before they fell. */
const FRESH_MS = 1000;
/** A ball is read sooner than this after its pins were last seen, so a deck that is bare for longer was swept. */
const BARE_MS = 4000;
/** A lens always gives some noise, but a compressed stream may repeat a still picture for a while. */
const FROZEN_MS = { reading: 5000, trouble: 30_000 };
/** A pinsetter hides the deck in every cycle, so only a longer time is trouble. */
const UNSEEN_MS = 30_000;
/** A reading takes far longer than a look for motion, so it is made often only while a ball may be at the pins, or a motion ends. */
const LOOK_EVERY_MS = { usually: 1000, atBall: 200 };

const UNSEEN: Partial<Record<Doubt, string>> = {
  dark: "It is too dark for the camera to see the pins.",
  moved: "The camera has been moved. Put it back, or mark the pins again.",
};

export interface SensorOptions {
  readonly rack: Picture;
  readonly marks: readonly PinMark[];
  /** With no beam to tell of a ball, the camera does. */
  readonly triggers: boolean;
  jpegOf(frame: Picture): Uint8Array | Promise<Uint8Array>;
  /** In milliseconds, from any start. */
  now(): number;
}

/** A camera as a lane's hardware. It keeps the frames that it is shown, so each needs pixels of its own. */
export class CameraSensor {
  readonly #options: SensorOptions;
  readonly #reader: DeckReader;
  readonly #motion: MotionDetector;
  readonly #watcher: BallWatcher;
  /** The latest, and those before it in which nothing had moved. */
  #frames: Picture[] = [];
  #reading: DeckReading = NO_SIGHT;
  #ball: Sight | null = null;
  #tell: ((happening: Happening) => void) | undefined;
  #hasOtherSize = false;
  #isOtherGame = false;
  #isRenewed = false;
  readonly #when = {
    frame: -Infinity,
    change: -Infinity,
    motion: -Infinity,
    look: -Infinity,
    deckSeen: -Infinity,
    pinSeen: -Infinity,
    ball: -Infinity,
  };

  constructor(options: SensorOptions) {
    this.#options = options;
    this.#reader = new DeckReader(options.rack, options.marks);
    this.#motion = new MotionDetector(options.marks, options.rack);
    this.#watcher = new BallWatcher(options.marks.length);
  }

  readonly device: Device = {
    kind: "camera",
    start: (tell) => {
      this.#tell = tell;
      return () => {
        this.#tell = undefined;
      };
    },
    trouble: () => this.#trouble(),
  };

  readonly pins: PinSensor = {
    read: (pinCount = this.#options.marks.length) => {
      this.#isOtherGame = pinCount !== this.#options.marks.length;
      if (this.#isOtherGame) return this.#sight({ standing: null, sure: false, doubt: "unclear" });
      return this.#ball && this.#since("ball") <= STALE_MS ? this.#ball : this.#sight(this.#readNow());
    },
    expectRack: (isDue) => this.#watcher.expectRack(isDue),
  };

  /** What it made of the deck a moment ago, for showing. */
  get reading(): DeckReading {
    return this.#since("frame") > STALE_MS ? NO_SIGHT : this.#reading;
  }

  see(given: Picture): void {
    const { rack } = this.#options;
    const frame = given.width > rack.width ? shrunk(given, rack.width) : given;
    this.#hasOtherSize = frame.width !== rack.width || frame.height !== rack.height;
    if (this.#hasOtherSize) return;
    const now = this.#options.now();
    if (this.#since("frame") > STALE_MS) this.#startAfresh(now);

    const isMoving = this.#motion.hasMoved(frame, now);
    const last = this.#frames.at(-1);
    if (!last || differ(last, frame)) this.#when.change = now;
    if (this.#since("change") > FROZEN_MS.trouble) this.#watcher.loseSight();
    this.#frames = isMoving ? [frame] : [...this.#frames.slice(1 - FRAMES_READ), frame];
    this.#when.frame = now;

    if (isMoving) this.#when.motion = now;
    if (this.#isLookDue(isMoving)) this.#look(now);
    const ball = this.#watcher.see(now, isMoving, this.#reading);
    if (ball && this.#options.triggers) this.#announce(ball, now);
    this.#renewAtNewRack();
  }

  #startAfresh(now: number): void {
    this.#frames = [];
    this.#when.deckSeen = now;
    this.#watcher.loseSight();
  }

  #isLookDue(isMoving: boolean): boolean {
    const { phase } = this.#watcher;
    const mayBeBall = phase === "ball" || (phase === "rest" && isMoving);
    const hasJustStopped = !isMoving && this.#when.motion >= this.#when.look;
    return this.#since("look") >= (mayBeBall || hasJustStopped ? LOOK_EVERY_MS.atBall : LOOK_EVERY_MS.usually);
  }

  #look(now: number): void {
    this.#reading = this.#reader.read(this.#frames);
    this.#when.look = now;
    if (this.#reading.standing) this.#when.deckSeen = now;
    if (this.#reading.standing?.length) this.#when.pinSeen = now;
  }

  #announce(ball: DeckReading, now: number): void {
    this.#ball = this.#sight(ball);
    this.#when.ball = now;
    this.#tell?.({ type: "ball", settled: true });
  }

  /** Once for each rack, when it has stood for a while. The reader takes none that is not surely full. */
  #renewAtNewRack(): void {
    if (this.#watcher.phase !== "rest") this.#isRenewed = false;
    else if (!this.#isRenewed && this.#reading.standing?.length === this.#options.marks.length) {
      this.#reader.renew(this.#frames);
      this.#isRenewed = true;
    }
  }

  #readNow(): DeckReading {
    const isLive = this.#since("frame") <= FRESH_MS && this.#since("change") <= FROZEN_MS.reading;
    const reading = isLive ? this.#reader.read(this.#frames) : NO_SIGHT;
    const wasBare = reading.sure && reading.standing?.length === 0 && this.#since("pinSeen") > BARE_MS;
    return wasBare ? { ...reading, sure: false, doubt: "out-of-step" } : reading;
  }

  #sight(reading: DeckReading): Sight {
    const frame = this.#frames.at(-1);
    if (!frame || reading === NO_SIGHT) return reading;
    return { picture: async () => this.#options.jpegOf(frame), ...reading };
  }

  #trouble(): string | null {
    if (this.#hasOtherSize) return "The camera's picture has changed its size. Mark the pins again.";
    if (this.#isOtherGame) return `The camera has ${this.#options.marks.length} pins marked, and the game has not.`;
    if (this.#since("frame") > STALE_MS) return "The camera is sending no picture.";
    if (this.#since("deckSeen") > UNSEEN_MS)
      return UNSEEN[this.#reading.doubt ?? "blocked"] ?? "Something hides the pins from the camera.";
    return this.#since("change") > FROZEN_MS.trouble ? "The camera's picture is frozen." : null;
  }

  #since(what: "frame" | "change" | "look" | "deckSeen" | "pinSeen" | "ball"): number {
    return this.#options.now() - this.#when[what];
  }
}

/** A prime step visits every colour and column, and a live picture shows its noise within a few. */
export function differ(one: Picture, other: Picture): boolean {
  for (let at = 0; at < one.data.length; at += 61) if (one.data[at] !== other.data[at]) return true;
  return false;
}
