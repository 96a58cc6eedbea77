import {
  BALL_BEAM,
  FILL_BALL,
  type Level,
  PIN_CHANNELS,
  RESET_BUTTON,
  SPARE_LIGHT,
  SPEED_BEAM,
  STRIKE_LIGHT,
} from "../board/channels.ts";
import type { Cancel, Clock } from "../driver/clock.ts";
import { type PinsetterBuild, SimulatedPinsetter } from "./pinsetter.ts";
import { SerialLine } from "./serial-line.ts";

const SECOND_BALL_LIGHT = 12;
const CHANNELS = [...PIN_CHANNELS, BALL_BEAM, FILL_BALL, SPEED_BEAM, SPARE_LIGHT, STRIKE_LIGHT, 11, 12, RESET_BUTTON];
const READY_AT = 1000;
/** When the boot reads no commands, and for how long. */
const BOOT_SILENCES = [
  [1500, 3000],
  [5000, 2000],
  [7500, 1000],
  [17_950, 2810],
  [28_400, 3020],
  [47_000, 640],
] as const;
const BEAM_MS = 30;
const PULSE_MS = 150;
const PINS_FALL_MS = 400;
const LONG_PRESS_MS = 1500;
const DEBUG_LINES = Array.from({ length: 100 }, (_, index) => `DEBUG:IR_D pin=${index % 10} gap=9ms`);
const DEBUG_MS = 2700;

export interface BoardBuild extends Omit<PinsetterBuild, "waitsForHost"> {
  /** `waiting` holds each ball until its host has answered. `first` is the first release. `kinematics` is a fork. */
  readonly firmware?: "main" | "waiting" | "first" | "kinematics";
  readonly standingLevel?: Level;
}

/** A ScoreMore board on its pinsetter. It begins booted, at a full rack. A host opens `line.wire`. */
export class SimulatedBoard {
  readonly line: SerialLine;
  readonly pinsetter: SimulatedPinsetter;
  readonly #clock: Clock;
  readonly #firmware: NonNullable<BoardBuild["firmware"]>;
  readonly #standingLevel: Level;
  readonly #levels = new Map<number, Level>();
  readonly #watched = new Set<number>();
  readonly #timers = new Set<Cancel>();
  #isRunning = true;
  #hasSnapshot = false;

  constructor(clock: Clock, { firmware = "main", standingLevel = 1, ...build }: BoardBuild = {}) {
    this.#clock = clock;
    this.#firmware = firmware;
    this.#standingLevel = standingLevel;
    this.line = new SerialLine(clock, (command) => this.line.say(...this.#answer(command)));
    this.pinsetter = new SimulatedPinsetter(
      clock,
      { waitsForHost: firmware === "waiting", ...build },
      { pinsMoved: (standing) => this.#sense(standing), began: (what) => this.#announce(what) },
    );
    this.#sense(this.pinsetter.standing);
  }

  /** A ball that leaves these pins. With `beamsApartMs`, it breaks the second beam so long after the first. */
  bowl(standing: readonly number[], beamsApartMs?: number): void {
    this.breakBeam();
    if (beamsApartMs !== undefined) this.#later(beamsApartMs, () => this.#dip(SPEED_BEAM));
    this.#later(PINS_FALL_MS, () => this.pinsetter.place(standing));
  }

  breakBeam(): void {
    if (this.#isRunning && this.pinsetter.beamBroken()) {
      this.#hasSnapshot = false;
      this.line.say(`INPUT_CHANGE:${BALL_BEAM}:0`);
      this.#later(PULSE_MS, () => this.line.say(`INPUT_CHANGE:${BALL_BEAM}:1`));
    }
    this.#dip(BALL_BEAM);
  }

  /** Puts a level on an input, as a switch that bounces does. */
  setLevel(channel: number, level: Level): void {
    const hasChanged = (this.#levels.get(channel) ?? 1) !== level;
    this.#levels.set(channel, level);
    if (hasChanged && this.#isRunning && this.#watched.has(channel)) this.line.say(`INPUT_CHANGE:${channel}:${level}`);
  }

  pressButton(ms = 300): void {
    this.line.say("LOG: reset button just pressed");
    if (ms >= LONG_PRESS_MS) this.#later(LONG_PRESS_MS, () => this.#enterMaintenance());
    else this.#later(ms, () => this.#releaseButton());
  }

  reboot(): void {
    this.powerOff();
    this.#watched.clear();
    this.pinsetter.boot();
    this.#later(READY_AT, () => {
      this.#isRunning = true;
      this.line.powerOff();
      this.line.say("READY");
      this.line.stopReading(0);
    });
    for (const [at, ms] of BOOT_SILENCES) this.#later(at, () => this.line.stopReading(ms));
  }

  powerOff(): void {
    this.#halt();
    this.line.powerOff();
  }

  #halt(): void {
    this.#isRunning = false;
    for (const cancel of this.#timers) cancel();
    this.#timers.clear();
    this.pinsetter.halt();
    this.line.stopReading();
  }

  #later(ms: number, action: () => void): void {
    const cancel = this.#clock.after(ms, () => {
      this.#timers.delete(cancel);
      action();
    });
    this.#timers.add(cancel);
  }

  #dip(channel: number): void {
    this.setLevel(channel, 0);
    this.#later(BEAM_MS, () => this.setLevel(channel, 1));
  }

  #sense(standing: readonly number[]): void {
    const downLevel = this.#standingLevel === 1 ? 0 : 1;
    for (const [index, channel] of PIN_CHANNELS.entries())
      this.setLevel(channel, standing.includes(index + 1) ? this.#standingLevel : downLevel);
  }

  #announce(what: "strike" | "reset"): void {
    if (what === "strike") this.line.say("STRIKE@STEP1");
    else {
      this.line.stopReading(DEBUG_MS);
      this.#later(0, () => this.line.say(...DEBUG_LINES));
    }
  }

  #releaseButton(): void {
    if (this.#watched.has(RESET_BUTTON)) {
      const levels = this.#firmware === "kinematics" ? [0, 1] : [1, 0];
      this.line.say(...levels.map((level) => `INPUT_CHANGE:${RESET_BUTTON}:${level}`));
    } else {
      this.line.say("LOG: Triggering Lane Reset directly");
      this.pinsetter.askForReset();
    }
  }

  #enterMaintenance(): void {
    this.line.say("LOG: entering Maintenance Mode, stepIndex:0");
    this.#halt();
  }

  #answer(command: string): string[] {
    const [word = "", first = "", second] = command.split(":");
    if (word === "SET_INPUT") return [`${this.#watch(Number(first))}:${first}`];
    if (word === "SET_OUTPUT") return [`${this.#makeOutput(Number(first))}:${first}`];
    if (word === "WRITE") return second === undefined ? [] : this.#write(Number(first), Number(second));
    if (command !== "RESET") return this.#firmware === "first" ? [] : this.#answerNewer(command);
    this.pinsetter.isStrikeLatched = false;
    this.#levels.set(STRIKE_LIGHT, 0);
    return ["ACK_RESET"];
  }

  #answerNewer(command: string): string[] {
    if (command === "CHECK_READY") return ["READY"];
    if (command === "VERSION") return [this.#firmware === "kinematics" ? "1.0.0" : "1.3.0"];
    if (command === "CAMERA:SNAPSHOT_TAKEN" && this.#firmware === "waiting") {
      this.#hasSnapshot = true;
      return ["ACK_SNAPSHOT_TAKEN"];
    }
    if (!command.startsWith("PINSETTER:") || this.#firmware === "kinematics")
      return ["ACK_UNKNOWN_COMMAND", `DEBUG: unknown command:${command}`];
    const word = command.slice("PINSETTER:".length);
    if (word !== "RESET")
      return word ? ["N=2", word, "ACK_UNKNOWN_PINSETTER_COMMAND"] : ["N=1", "ACK_NO_PINSETTER_COMMAND_GIVEN"];
    this.pinsetter.askForReset();
    return ["N=2", word, "ACK_PINSETTER_RESET"];
  }

  #watch(channel: number): string {
    if (!CHANNELS.includes(channel)) return "ACK_SET_INPUT_INVALID_PIN";
    if (this.#watched.has(channel)) return "ACK_INPUT_ALREADY_SET";
    this.#watched.add(channel);
    return "ACK_SET_INPUT";
  }

  #makeOutput(channel: number): string {
    this.#watched.delete(channel);
    return CHANNELS.includes(channel) ? "ACK_SET_OUTPUT" : "ACK_SET_OUTPUT_INVALID_PIN";
  }

  #write(channel: number, value: number): string[] {
    if (!CHANNELS.includes(channel)) return [`ACK_WRITE_INVALID_PIN:${channel}`];
    const { pinsetter } = this;
    const rises = value !== 0 && this.#levels.get(channel) !== 1;
    const arms = channel === FILL_BALL && value !== 0 && !pinsetter.isFillArmed;
    this.#levels.set(channel, value === 0 ? 0 : 1);
    if (channel === STRIKE_LIGHT && rises) pinsetter.isStrikeLatched = true;
    if (arms) pinsetter.isFillArmed = true;
    if (channel === SPARE_LIGHT && rises && this.#firmware === "kinematics") pinsetter.askForReset();
    if (this.#hasSnapshot && [SPARE_LIGHT, STRIKE_LIGHT, SECOND_BALL_LIGHT].includes(channel)) pinsetter.release();
    return [...(arms ? ["AUTO_RESET_FILL_BALL_ARMED (GREEN ON)"] : []), `ACK_WRITE:${channel}:${value}`];
  }
}
