import { Alarm, type Clock } from "../driver/clock.ts";
import type { Level } from "./channels.ts";

export interface Command {
  readonly text: string;
  readonly reply: RegExp;
  readonly patienceMs: number;
  readonly tries: number;
}

/**
 * A board reads nothing for up to 2.8 seconds at a time. At this pace its buffer of 64 bytes holds all that is sent
 * meanwhile, and it has 6 seconds to answer.
 */
const command = (text: string, reply: string): Command => ({
  text,
  reply: new RegExp(`^(${reply})$`),
  patienceMs: 1500,
  tries: 4,
});

export const watchInput = (channel: number): Command =>
  command(`SET_INPUT:${channel}`, `ACK_(SET_INPUT|INPUT_ALREADY_SET|SET_INPUT_INVALID_PIN):${channel}`);

export const makeOutput = (channel: number): Command =>
  command(`SET_OUTPUT:${channel}`, `ACK_SET_OUTPUT(_INVALID_PIN)?:${channel}`);

export const write = (channel: number, level: Level): Command =>
  command(`WRITE:${channel}:${level}`, `ACK_WRITE:${channel}:${level}|ACK_WRITE_INVALID_PIN:${channel}`);

export const ASK_VERSION = command("VERSION", String.raw`\d+\.\d+\.\d+\S*|ACK_UNKNOWN_COMMAND`);
export const FORGET_STRIKE = command("RESET", "ACK_RESET");
export const SNAPSHOT_TAKEN = command("CAMERA:SNAPSHOT_TAKEN", "ACK_SNAPSHOT_TAKEN|ACK_UNKNOWN_COMMAND");

/** A repeat could set a second rack, so any of its three lines will do, and it waits out the longest silence. */
export const NEW_RACK: Command = {
  ...command("PINSETTER:RESET", "N=2|RESET|ACK_PINSETTER_RESET"),
  patienceMs: 3000,
  tries: 3,
};

/** It is given null if every try went unanswered. */
type Answered = (reply: string | null) => void;

interface Queued {
  readonly command: Command;
  readonly answered: Answered;
  tried: number;
}

/** Sends one command at a time, and each again until it is answered. */
export class CommandQueue {
  readonly #write: (text: string) => void;
  readonly #alarm: Alarm;
  #queue: Queued[] = [];
  #current: Queued | undefined;

  constructor(clock: Clock, write: (text: string) => void) {
    this.#alarm = new Alarm(clock);
    this.#write = write;
  }

  get isIdle(): boolean {
    return !this.#current;
  }

  send(command: Command, answered: Answered): void {
    this.#queue.push({ command, answered, tried: 0 });
    if (!this.#current) this.#next();
  }

  /** Goes ahead of all others, even of one whose reply is overdue. */
  sendFirst(command: Command, answered: Answered): void {
    if (this.#current) this.#queue.unshift(this.#current);
    this.#queue.unshift({ command, answered, tried: 0 });
    this.#next();
  }

  hear(line: string): void {
    if (this.#current?.command.reply.test(line)) this.#finish(this.#current, line);
  }

  clear(): void {
    this.#alarm.clear();
    this.#queue = [];
    this.#current = undefined;
  }

  #next(): void {
    this.#current = this.#queue.shift();
    if (this.#current) this.#try(this.#current);
  }

  #try(queued: Queued): void {
    const { text, patienceMs, tries } = queued.command;
    queued.tried++;
    this.#alarm.set(patienceMs, () => (queued.tried < tries ? this.#try(queued) : this.#finish(queued, null)));
    this.#write(`${text}\n`);
  }

  #finish({ answered }: Queued, reply: string | null): void {
    this.#alarm.clear();
    this.#current = undefined;
    answered(reply);
    if (!this.#current) this.#next();
  }
}
