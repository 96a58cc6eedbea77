import type { DeckReading } from "../../bowling/deck-reading.ts";
import { MAX_SIGHTING_PICTURE_BYTES } from "../../protocol/limits.ts";
import type { Sighting, SightingOutcome } from "../../protocol/schemas/lane/sightings.ts";
import { base64Of } from "./base64.ts";
import { Alarm, type Cancel, type Clock, realClock } from "./clock.ts";
import { FollowedLane } from "./followed-lane.ts";
import { type Hardware, NO_SIGHT, type Sight } from "./hardware.ts";
import { type HouseAddress, type HouseLink, linkTo, troubleFrom } from "./house-link.ts";
import { type Effect, type Input, type Machine, newMachine, step, wakeTimeOf } from "./machine.ts";
import { LOCKED_OUT, OUTCOMES, Troubles } from "./notes.ts";
import { Outbox, type OutboxStore } from "./outbox.ts";
import { isRackDue } from "./outlook.ts";
import { type TimingChoices, timingFrom } from "./timing.ts";

const REPORT_MS = 3000;
const LONGEST_TROUBLE = 1000;
const LINK = "link to the server";

export interface DriverOptions {
  readonly lane: number;
  readonly hardware: Hardware;
  readonly outbox: OutboxStore;
  readonly timing?: TimingChoices | undefined;
  /** Told what happens, and of each trouble as it begins and ends. */
  onNote?(sentence: string): void;
}

export interface RunningDriver {
  /** Why the server is not hearing from it, such as a wrong key, or null. */
  trouble(): string | null;
  /** It resolves once every ball that was seen is stored. */
  stop(): Promise<void>;
}

/** Scores a lane from its hardware until it is stopped. It throws a RangeError for a timing that cannot work. */
export const startDriver = (options: DriverOptions & HouseAddress): RunningDriver =>
  new Driver(options, linkTo(options), realClock);

/** Connects the machine to hardware, a house and a clock, and does what it says. */
export class Driver implements RunningDriver {
  readonly #options: DriverOptions;
  readonly #house: HouseLink;
  readonly #clock: Clock;
  readonly #lane: FollowedLane;
  readonly #outbox: Outbox;
  readonly #troubles: Troubles;
  readonly #wake: Alarm;
  readonly #nextReport: Alarm;
  readonly #stopDevices: Cancel[];
  readonly #inputs: Input[] = [];
  #machine: Machine;
  #stopFollowing: Cancel | undefined;
  /** Of the ball that is being read. */
  #passing: Pick<Sighting, "at" | "basis"> | undefined;
  #picture: Sight["picture"];
  #isStopped = false;

  constructor(options: DriverOptions, house: HouseLink, clock: Clock) {
    const { lane, hardware, timing } = options;
    this.#machine = newMachine(timingFrom(timing, hardware.pinsetter !== undefined), hardware.pinsetter?.ballsPerRack);
    this.#options = options;
    this.#house = house;
    this.#clock = clock;
    this.#lane = new FollowedLane(lane);
    this.#troubles = new Troubles((sentence) => this.#note(sentence));
    this.#wake = new Alarm(clock);
    this.#nextReport = new Alarm(clock);
    this.#outbox = new Outbox(options.outbox, clock, {
      send: (sighting, key) => house.sight(sighting, key),
      sent: (outcome) => this.#onSent(outcome),
      failed: (error) => this.#troubles.found(LINK, troubleFrom(error, lane)),
      note: (sentence) => this.#note(sentence),
    });
    void this.#outbox.load().then(() => this.#lookAhead());
    this.#follow();
    this.#stopDevices = hardware.devices.map((device) => device.start((happening) => this.#take(happening)));
    void this.#report();
  }

  trouble(): string | null {
    return this.#troubles.of(LINK);
  }

  stop(): Promise<void> {
    if (!this.#isStopped) {
      // A ball whose pins are still falling is asked about, and not lost.
      this.#take({ type: "reading", reading: NO_SIGHT });
      this.#isStopped = true;
      for (const stop of [...this.#stopDevices, this.#stopFollowing]) stop?.();
      this.#wake.clear();
      this.#nextReport.clear();
    }
    return this.#outbox.stop();
  }

  #note(sentence: string): void {
    this.#options.onNote?.(sentence);
  }

  /** An effect can bring another input at once, which waits until the effects before it are done. */
  #take(input: Input): void {
    if (this.#isStopped || this.#inputs.push(input) > 1) return;
    try {
      for (const next of this.#inputs) {
        const [machine, ...effects] = step(this.#machine, next, this.#clock.now());
        this.#machine = machine;
        for (const effect of effects) this.#perform(effect);
      }
    } finally {
      this.#inputs.length = 0;
    }
    const wakeTime = wakeTimeOf(this.#machine);
    if (wakeTime === null) this.#wake.clear();
    else this.#wake.set(wakeTime - this.#clock.now(), () => this.#take({ type: "time" }));
  }

  #perform(effect: Effect): void {
    const { pins, pinsetter } = this.#options.hardware;
    if (effect.type === "triggered") this.#passing = { at: this.#clock.date().toISOString(), basis: this.#lane.basis };
    else if (effect.type === "read") this.#read(effect.pinCount);
    else if (effect.type === "signal") pinsetter?.signal(effect.signal);
    else if (effect.type === "sighting") this.#post(effect.reading, effect.speed);
    else if (effect.type === "rack-stands") pins.newRack?.();
    else this.#note(LOCKED_OUT);
  }

  #read(pinCount: number | undefined): void {
    const { picture, ...reading } = this.#options.hardware.pins.read(pinCount);
    this.#picture = picture;
    this.#take({ type: "reading", reading });
  }

  #post(reading: DeckReading, speed: number | undefined): void {
    if (!this.#passing) throw new Error("A ball was read that no trigger told of.");
    const sighting = { ...reading, ...(speed && { speed }), ...this.#passing };
    if (this.#outbox.isLoaded && this.#outbox.sightings.length === 0) this.#lane.firstUnsentAdded();
    void this.#outbox.add(sighting, withPicture(sighting, this.#picture));
    this.#passing = undefined;
    this.#picture = undefined;
    this.#lookAhead();
  }

  #onSent(reply: SightingOutcome | null): void {
    if (this.#lane.hearReply(reply)) this.#follow();
    if (reply) this.#note(OUTCOMES[reply.outcome]);
    this.#lookAhead();
  }

  #lookAhead(): void {
    if (!this.#outbox.isLoaded) return;
    const outlook = this.#lane.outlookWith(this.#outbox.sightings);
    this.#options.hardware.pins.expectRack?.(isRackDue(outlook));
    this.#take({ type: "outlook", outlook });
  }

  #follow(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = this.#house.follow({
      onMessage: (message) => {
        this.#lane.hear(message);
        const isOfLane = message.type === "game" || message.type === "lane";
        if (isOfLane && this.#outbox.sightings.length === 0) this.#lookAhead();
      },
      onLive: (isLive) => (isLive ? this.#outbox.hurry() : this.#lane.socketClosed()),
    });
  }

  async #report(): Promise<void> {
    const { hardware, lane } = this.#options;
    const devices = hardware.devices.map((device) => ({
      kind: device.kind,
      trouble: device.trouble()?.slice(0, LONGEST_TROUBLE) ?? null,
    }));
    for (const { kind, trouble } of devices) this.#troubles.found(kind, trouble);
    const trouble = await this.#house.report({ devices, unsent: this.#outbox.sightings.length }).then(
      () => null,
      (error: unknown) => troubleFrom(error, lane),
    );
    if (this.#isStopped) return;
    this.#troubles.found(LINK, trouble);
    this.#nextReport.set(REPORT_MS, () => void this.#report());
  }
}

/** A ball goes without its picture if that cannot be made, or is too large. */
async function withPicture(sighting: Sighting, picture: Sight["picture"]): Promise<Sighting> {
  const jpeg = await Promise.resolve()
    .then(picture)
    .catch(() => undefined);
  if (!jpeg || jpeg.length > MAX_SIGHTING_PICTURE_BYTES) return sighting;
  return { ...sighting, picture: base64Of(jpeg) };
}
