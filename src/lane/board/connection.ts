import { Alarm, type Clock } from "../driver/clock.ts";
import { Backlog } from "./backlog.ts";
import { BALL_BEAM, FILL_BALL, RESET_BUTTON, SPARE_LIGHT, SPEED_BEAM, STRIKE_LIGHT } from "./channels.ts";
import { ASK_VERSION, type Command, CommandQueue, FORGET_STRIKE, makeOutput, watchInput } from "./commands.ts";
import { Lines, type News, newsIn } from "./lines.ts";
import type { OpenWire, Wire } from "./wire.ts";

const REOPEN_MS = 1000;
const PROBE_MS = 3000;

const STARTING = "The board has not answered yet.";
const SILENT = "The board does not answer. Check its cable and its power.";
const IN_MAINTENANCE = "The pinsetter is in maintenance mode. Switch it off and on again to bowl.";

/**
 * - `main`: it knows `PINSETTER:RESET`.
 * - `kinematics`: a fork that says 1.0.0, and resets the lane when the spare light is lit.
 * - `bare`: it gives no version, and cannot be told to reset. The first release is such, and so is a plain I/O board.
 */
export type Firmware = "main" | "kinematics" | "bare";

function firmwareOf(reply: string | null): Firmware {
  if (reply === null || reply.startsWith("ACK_")) return "bare";
  return reply === "1.0.0" ? "kinematics" : "main";
}

export interface ConnectionListener {
  heard(news: News): void;
  /** The board has been set up. If it `hadForgotten` its inputs, it has rebooted since it last had a host. */
  ready(hadForgotten: boolean): void;
  /** Whether a command that can wait should, since the wire may be needed for a strike. */
  isBusy(): boolean;
}

/** Keeps a board set up, through reboots, silences and a cable that is pulled. */
export class Connection {
  firmware: Firmware = "main";
  trouble: string | null = STARTING;
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #backlog = new Backlog();
  readonly #pinChannels: readonly number[];
  readonly #listener: ConnectionListener;
  readonly #queue: CommandQueue;
  readonly #alarm: Alarm;
  #open: OpenWire | undefined;
  #inputs: number[] = [];
  #hadForgotten = false;
  /** It tells an input that it already watches from a new one, so asking again shows whether it has rebooted. */
  #remembers = false;
  #probes = 0;

  constructor(wire: Wire, clock: Clock, pinChannels: readonly number[], listener: ConnectionListener) {
    this.#wire = wire;
    this.#clock = clock;
    this.#pinChannels = pinChannels;
    this.#listener = listener;
    this.#queue = new CommandQueue(clock, (text) => this.#open?.write(text));
    this.#alarm = new Alarm(clock);
  }

  /** How long ago the board may have said what is heard now. */
  get lateMs(): number {
    return this.#backlog.lateMs(this.#clock.now()) + this.stalledMs;
  }

  get stalledMs(): number {
    return this.#open?.stalledMs() ?? 0;
  }

  open(): void {
    const lines = new Lines();
    this.#open = this.#wire({
      opened: () => this.#setUp(),
      heard: (text) => {
        this.#backlog.heard(text, this.#clock.now());
        for (const line of lines.add(text)) this.#hear(line);
      },
      closed: (trouble) => {
        this.#halt(trouble);
        this.#open = undefined;
        this.#alarm.set(REOPEN_MS, () => this.open());
      },
    });
  }

  close(): void {
    this.#halt(STARTING);
    this.#open?.close();
    this.#open = undefined;
  }

  /** A board that never answers it is set up afresh. */
  send(command: Command, answered?: (reply: string) => void): void {
    this.#queue.send(command, (reply) => {
      if (reply === null) this.#setUp(this.trouble === IN_MAINTENANCE ? IN_MAINTENANCE : SILENT);
      else answered?.(reply);
    });
  }

  sendFirst(command: Command, answered: (reply: string | null) => void): void {
    this.#queue.sendFirst(command, answered);
  }

  #hear(line: string): void {
    this.#queue.hear(line);
    const news = newsIn(line);
    if (news?.type === "maintenance") this.#setUp(IN_MAINTENANCE);
    else if (news?.type === "ready") this.#mayHaveRebooted();
    else if (news) this.#listener.heard(news);
  }

  /** One firmware says READY again at the end of its boot. */
  #mayHaveRebooted(): void {
    if (this.trouble === null && this.#remembers) this.#probe();
    else this.#setUp();
  }

  #halt(trouble: string): void {
    this.trouble = trouble;
    this.#queue.clear();
    this.#alarm.clear();
  }

  /** It opens with a command that every firmware answers, which `CHECK_READY` is not. */
  #setUp(trouble = STARTING): void {
    this.#halt(trouble);
    this.#watch(SPEED_BEAM, () => this.#queue.send(ASK_VERSION, (reply) => this.#setUpFor(firmwareOf(reply))));
  }

  #setUpFor(firmware: Firmware): void {
    this.firmware = firmware;
    // Watching the ball beam doubles each ball and tells of the sweep too, but a plain I/O board would say nothing.
    // Watching the button leaves the reset to the host, which a bare firmware would not take from it.
    const others = [firmware === "bare" ? BALL_BEAM : RESET_BUTTON, ...this.#pinChannels];
    this.#inputs = [SPEED_BEAM, ...others];
    this.send(FORGET_STRIKE);
    for (const channel of others) this.#watch(channel);
    for (const channel of [FILL_BALL, STRIKE_LIGHT]) this.send(makeOutput(channel));
    if (firmware === "kinematics") this.send(makeOutput(SPARE_LIGHT));
    this.send(watchInput(SPEED_BEAM), (reply) => {
      const hadForgotten = this.#hadForgotten;
      this.#remembers = !isNewInput(reply);
      this.#hadForgotten = false;
      this.trouble = null;
      this.#probeLater();
      this.#listener.ready(hadForgotten);
    });
  }

  #watch(channel: number, then?: () => void): void {
    this.send(watchInput(channel), (reply) => {
      this.#hadForgotten ||= isNewInput(reply);
      then?.();
    });
  }

  #probeLater(): void {
    this.#alarm.set(PROBE_MS, () => {
      this.#probeLater();
      if (this.#queue.isIdle && !this.#listener.isBusy()) this.#probe();
    });
  }

  /** The inputs take turns, since a probe whose reply is lost has set its own again. */
  #probe(): void {
    const channel = this.#inputs[this.#probes++ % this.#inputs.length] ?? SPEED_BEAM;
    this.send(watchInput(channel), (reply) => {
      if (!this.#remembers || !isNewInput(reply)) return;
      this.#hadForgotten = true;
      this.#setUp();
    });
  }
}

const isNewInput = (reply: string): boolean => reply.startsWith("ACK_SET_INPUT:");
