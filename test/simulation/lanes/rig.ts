import { boardOn } from "../../../src/lane/board/board.ts";
import { PIN_CHANNELS } from "../../../src/lane/board/channels.ts";
import { Driver } from "../../../src/lane/driver/driver.ts";
import { SimulatedBoard } from "../../../src/lane/simulated/board.ts";
import { memoryOutbox } from "../../support/memory-outbox.ts";

/** One lane: a board on its pinsetter, a bad cable, and the real driver. */
export class Rig {
  board;
  /** Loses, without a trace, the next line that tells of a pin that fell. */
  swallowsFall = false;
  #run;
  #lane;
  #build;
  #outbox = memoryOutbox();
  #driver;
  #ballAt = -Infinity;
  #hasLostEdge = false;
  #hasSignalled = false;

  constructor(run, lane, build) {
    this.#run = run;
    this.#lane = lane;
    this.#build = build;
    this.board = new SimulatedBoard(run.clock, build);
    this.#start();
  }

  get unsent() {
    return this.#outbox.kept.size;
  }

  bowl(standing) {
    const { clock, dice } = this.#run;
    const before = this.board.pinsetter.standing;
    this.#ballAt = clock.now();
    this.#hasLostEdge = false;
    this.#hasSignalled = false;
    this.board.bowl(standing, 180);
    if (!this.swallowsFall && this.#run.strikes("chatter", 0.15)) {
      const pin = dice.pick(before);
      const from = dice.chance(0.02) ? 1800 : 450;
      for (let bounce = 0; bounce < 3; bounce++) this.#bounce(pin, standing.includes(pin), from + 80 * bounce);
      clock.after(dice.between(40, 2500), () => this.board.breakBeam());
      this.board.line.say("DEBUG:ADVANCE slot=3", "WARNING: turret slow", "LOG: homing");
    }
  }

  /** Opening the port reboots a real board, unless it is wired not to. */
  async restartDriver(rebootsBoard) {
    await this.#driver.stop();
    if (this.#run.defect === "no store") this.#outbox = memoryOutbox();
    if (rebootsBoard) this.board.reboot();
    this.#start();
  }

  async dismantle() {
    await this.#driver.stop();
    this.board.powerOff();
  }

  #bounce(pin, stands, at) {
    const level = stands ? this.#build.standingLevel : 1 - this.#build.standingLevel;
    this.#run.clock.after(at, () => this.board.setLevel(PIN_CHANNELS[pin - 1], 1 - level));
    this.#run.clock.after(at + 30, () => this.board.setLevel(PIN_CHANNELS[pin - 1], level));
  }

  #start() {
    const { clock, house, defect } = this.#run;
    const { standingLevel, ballsPerRack } = this.#build;
    const { device, pins, pinsetter } = boardOn(this.#cable, { standingLevel, ballsPerRack, beamGap: 1 }, clock);
    const read = (pinCount) => {
      clock.waitFor();
      const sight = pins.read(pinCount);
      return defect === "no doubt" && sight.standing ? { standing: sight.standing, sure: true } : sight;
    };
    const signal = (signal) => defect === `no ${signal}` || pinsetter.signal(signal);
    const hardware = {
      devices: [device],
      pins: { read, newRack: () => pins.newRack() },
      pinsetter: { ballsPerRack, signal },
    };
    this.#driver = new Driver({ lane: this.#lane, hardware, outbox: this.#outbox }, house.linkTo(this.#lane), clock);
    clock.waitFor();
  }

  #cable = (listener) => {
    const heard = (text) => listener.heard(this.#spoilt(text));
    const open = this.board.line.wire({ ...listener, heard });
    const write = (text) => {
      if (text === "WRITE:10:1\n" && !this.#hasSignalled) {
        this.#hasSignalled = true;
        this.#run.timeStrike(this.#run.clock.now() - this.#ballAt);
      }
      if (!this.#run.strikes("lost command", 0.01)) open.write(text);
    };
    return { ...open, write };
  };

  #spoilt(text) {
    const run = this.#run;
    if (!text.startsWith("INPUT_CHANGE")) return run.strikes("lost answer", 0.01) ? "" : text;
    const channel = Number(text.split(":")[1]);
    if (channel === 6) {
      // A ball whose every line is lost is one that a person enters, as with the cable out.
      if (this.#hasLostEdge || !run.strikes("lost beam line", 0.02)) return text;
      this.#hasLostEdge = true;
      return "";
    }
    const isFalling = run.clock.now() - this.#ballAt < 3000 && PIN_CHANNELS.includes(channel);
    if (!isFalling) return run.strikes("lost pin line", 0.0005) ? "" : text;
    if (this.swallowsFall) {
      this.swallowsFall = false;
      return "";
    }
    if (!run.strikes("damaged pin line", 0.001)) return text;
    const cut = run.dice.between(3, 12);
    return run.dice.pick([text.slice(cut), `${text.slice(0, cut)}\r\n`]);
  }
}
