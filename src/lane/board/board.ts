import { Alarm, type Clock, realClock } from "../driver/clock.ts";
import {
  type Device,
  type Happening,
  NO_SIGHT,
  type PinSensor,
  type Pinsetter,
  type Sight,
  type Signal,
} from "../driver/hardware.ts";
import {
  BALL_BEAM,
  FILL_BALL,
  type Level,
  PIN_CHANNELS,
  RESET_BUTTON,
  SPARE_LIGHT,
  SPEED_BEAM,
  STRIKE_LIGHT,
} from "./channels.ts";
import { FORGET_STRIKE, NEW_RACK, SNAPSHOT_TAKEN, write } from "./commands.ts";
import { Connection } from "./connection.ts";
import type { News } from "./lines.ts";
import { PinInputs } from "./pin-inputs.ts";
import { serialWire } from "./serial-wire.ts";
import { SpeedTrap } from "./speed-trap.ts";
import type { Wire } from "./wire.ts";

/** The machine decides 3 seconds after the beam. A strike sent later than this could stay latched for the next ball. */
const LAST_STRIKE_MS = 2700;
const STRIKE_RETRY_MS = 150;
/** By now it has decided, and a line about the beam is no longer of the same ball. */
const DECIDED_MS = 3500;
/** The lines of a whole rack take less. Behind more than this, those of a pin that fell may be still to come. */
const LONGEST_BACKLOG_MS = 600;
/** A press comes as two changes, in an order that depends on the firmware. */
const ONE_PRESS_MS = 1000;

const CANNOT_RESET = "The pins need setting, and this board cannot be told to. Press the pinsetter's reset button.";
const REVERSED = "The inputs say that no pin stands in a full rack. Choose the other level for a pin that stands.";

export interface BoardSettings {
  /** The level of an input whose pin stands. Without it the ten inputs are not used, as when a camera reads the pins. */
  readonly standingLevel?: Level | undefined;
  /** The metres between the ball beam and the second beam, on a lane that has one. */
  readonly beamGap?: number | undefined;
  /** The ScoreMore firmware runs a two-ball machine. */
  readonly ballsPerRack?: 2 | 3 | undefined;
}

export interface BoardParts {
  readonly device: Device;
  readonly pins: PinSensor;
  readonly pinsetter: Pinsetter;
}

/** The board on a serial port. Nothing is opened until its device is started. */
export const boardAt = ({ path, ...settings }: BoardSettings & { readonly path: string }): BoardParts =>
  boardOn(serialWire(path), settings, realClock);

export function boardOn(wire: Wire, settings: BoardSettings, clock: Clock): BoardParts {
  const board = new Board(wire, settings, clock);
  return { device: board, pins: board, pinsetter: board };
}

/** Turns the ScoreMore protocol into happenings, and signals into its commands. */
class Board implements Device, PinSensor, Pinsetter {
  readonly kind = "board";
  readonly ballsPerRack: 2 | 3;
  readonly #clock: Clock;
  readonly #standingLevel: Level | undefined;
  readonly #connection: Connection;
  readonly #inputs = new PinInputs();
  readonly #speedTrap: SpeedTrap | undefined;
  readonly #decision: Alarm;
  #tell: (happening: Happening) => void = () => undefined;
  #ballAt = -Infinity;
  #pressedAt = -Infinity;
  #isBallAnswered = true;
  #mayHoldStrike = false;
  #hasBeenReady = false;
  #needsHand = false;

  constructor(wire: Wire, { standingLevel, beamGap, ballsPerRack = 2 }: BoardSettings, clock: Clock) {
    this.ballsPerRack = ballsPerRack;
    this.#clock = clock;
    this.#standingLevel = standingLevel;
    this.#speedTrap = beamGap === undefined ? undefined : new SpeedTrap(beamGap);
    this.#decision = new Alarm(clock);
    this.#connection = new Connection(wire, clock, standingLevel === undefined ? [] : PIN_CHANNELS, {
      heard: (news) => this.#hear(news),
      ready: (hadForgotten) => this.#onReady(hadForgotten),
      isBusy: () => this.#sinceBall() < DECIDED_MS,
    });
  }

  start(tell: (happening: Happening) => void): () => void {
    this.#tell = tell;
    this.#connection.open();
    return () => {
      this.#decision.clear();
      this.#connection.close();
    };
  }

  trouble(): string | null {
    if (this.#connection.trouble !== null) return this.#connection.trouble;
    if (this.#inputs.seemReversed) return REVERSED;
    return this.#needsHand ? CANNOT_RESET : null;
  }

  read(pinCount = PIN_CHANNELS.length): Sight {
    const isBlind = this.#standingLevel === undefined || this.#connection.trouble !== null;
    if (isBlind) return NO_SIGHT;
    if (this.#connection.lateMs > LONGEST_BACKLOG_MS) this.#inputs.lineLost(this.#clock.now());
    return this.#inputs.read(pinCount, this.#clock.now());
  }

  newRack(): void {
    this.#inputs.newRack();
  }

  /** A signal that cannot be sent is dropped. The driver hears that track was lost when the board is back. */
  signal(signal: Signal): void {
    if (this.#connection.trouble !== null) return;
    if (signal === "strike") this.#strike();
    else if (signal === "no-strike") this.#letCycle();
    else if (signal === "fill-ball") this.#pulse(FILL_BALL);
    else this.#askForNewRack();
  }

  #sinceBall(): number {
    return this.#clock.now() - this.#ballAt;
  }

  #hear(news: News): void {
    if (news.type === "input") this.#onInput(news.channel, news.level);
    else if (news.type === "damaged") this.#inputs.lineLost(this.#clock.now());
    else if (news.type === "striking") this.#mayHoldStrike = false;
    else if (news.type === "resetting-itself") this.#onOwnReset();
  }

  #onInput(channel: number, level: Level): void {
    const now = this.#clock.now();
    if (channel === BALL_BEAM) this.#onBeam(level, now);
    else if (channel === SPEED_BEAM && level === 0) this.#time("second", now);
    else if (channel === RESET_BUTTON && now - this.#pressedAt >= ONE_PRESS_MS) {
      this.#pressedAt = now;
      this.#tell({ type: "reset-asked" });
    } else this.#inputs.hear(PIN_CHANNELS.indexOf(channel) + 1, level === this.#standingLevel, now);
  }

  /** Either edge of the pulse tells of a ball, so that one lost line loses none. */
  #onBeam(level: Level, now: number): void {
    if (this.#sinceBall() < DECIDED_MS) return;
    this.#ballAt = now;
    this.#isBallAnswered = false;
    this.#needsHand = false;
    this.#inputs.ballPassed(now);
    this.#decision.set(DECIDED_MS, () => this.#afterDecision());
    this.#tell({ type: "ball", lateMs: this.#connection.lateMs });
    if (level === 0) this.#time("ball", now);
  }

  #time(beam: "ball" | "second", now: number): void {
    // A line that waited for this process would give a wrong speed, which is worse than none.
    if (this.#connection.stalledMs > 0) return;
    const speed = this.#speedTrap?.broken(beam, now);
    if (speed !== undefined) this.#tell({ type: "speed", speed });
  }

  #onOwnReset(): void {
    this.#needsHand = false;
    this.#inputs.newRack();
    this.#tell({ type: "restarted" });
  }

  /** A host can only assume a full rack when it first meets a board. After that, it knows what it may have missed. */
  #onReady(hadForgotten: boolean): void {
    const missedBall = !this.#isBallAnswered;
    if (this.#hasBeenReady || !hadForgotten || missedBall) this.#inputs.forget();
    this.#hasBeenReady = true;
    this.#letCycle();
    if (hadForgotten) this.#tell({ type: "restarted" });
    if (!hadForgotten || missedBall) this.#tell({ type: "lost-track" });
  }

  #strike(): void {
    const tries = Math.ceil((LAST_STRIKE_MS - this.#sinceBall()) / STRIKE_RETRY_MS);
    const finish = (reply: string | null): void => {
      this.#letCycle();
      if (reply === null) this.#tell({ type: "lost-track" });
    };
    this.#isBallAnswered = true;
    this.#mayHoldStrike = tries > 0;
    if (tries > 0)
      this.#connection.sendFirst({ ...write(STRIKE_LIGHT, 1), patienceMs: STRIKE_RETRY_MS, tries }, finish);
    else finish(null);
  }

  /** One firmware waits for both of these after every ball, without end. It gives the same version as the usual one. */
  #letCycle(): void {
    this.#isBallAnswered = true;
    if (this.#connection.firmware === "main") this.#connection.send(SNAPSHOT_TAKEN);
    this.#connection.send(write(STRIKE_LIGHT, 0));
  }

  /** A strike that the machine did not act on stays latched, and would sweep away the next bowler's leave. */
  #afterDecision(): void {
    if (this.#connection.trouble !== null) return;
    if (!this.#isBallAnswered) this.#letCycle();
    if (this.#mayHoldStrike) this.#connection.send(FORGET_STRIKE);
    this.#mayHoldStrike = false;
  }

  #pulse(channel: number): void {
    this.#connection.send(write(channel, 1));
    this.#connection.send(write(channel, 0));
  }

  #askForNewRack(): void {
    const { firmware } = this.#connection;
    if (firmware === "main") this.#connection.send(NEW_RACK);
    else if (firmware === "kinematics") this.#pulse(SPARE_LIGHT);
    else this.#needsHand = true;
  }
}
