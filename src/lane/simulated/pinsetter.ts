import { Alarm, type Clock } from "../driver/clock.ts";

/** In milliseconds from the beam, as the ScoreMore firmware takes with a loaded turret. */
const DECIDES_AT = 3000;
const CYCLES = {
  respot: { clearedAt: 5500, setAt: 11_500, readyAt: 14_000 },
  strike: { clearedAt: 4500, setAt: 10_500, readyAt: 14_400 },
  "new-rack": { clearedAt: 4000, setAt: 8500, readyAt: 12_400 },
  boot: { clearedAt: 4500, setAt: 45_000, readyAt: 48_300 },
} as const;
type Cycle = keyof typeof CYCLES;

export interface PinsetterBuild {
  readonly pinCount?: number;
  readonly ballsPerRack?: number;
  /** After each ball it does nothing until `release` is called. */
  readonly waitsForHost?: boolean;
}

export interface PinsetterListener {
  pinsMoved(standing: readonly number[]): void;
  began(what: "strike" | "reset"): void;
}

/** A pinsetter that counts balls and sees no pins, with the habits of the ScoreMore firmware. */
export class SimulatedPinsetter {
  standing: readonly number[];
  /** Which ball at its rack it takes the next one to be. */
  ball = 1;
  /** It stays so until a strike's cycle uses it, however long ago it was told. */
  isStrikeLatched = false;
  isFillArmed = false;
  readonly #fullRack: readonly number[];
  readonly #build: PinsetterBuild;
  readonly #listener: PinsetterListener;
  readonly #alarm: Alarm;
  #doing: "nothing" | "booting" | "ball" | "reset" = "nothing";
  #isResetAsked = false;
  #release: (() => void) | undefined;
  #isReleased = false;

  constructor(clock: Clock, build: PinsetterBuild, listener: PinsetterListener) {
    this.#fullRack = Array.from({ length: build.pinCount ?? 10 }, (_, index) => index + 1);
    this.standing = this.#fullRack;
    this.#build = build;
    this.#listener = listener;
    this.#alarm = new Alarm(clock);
  }

  get isIdle(): boolean {
    return this.#doing === "nothing";
  }

  /** A reset does not stop it from taking a ball, and is dropped part-way if one comes. */
  get takesBall(): boolean {
    return this.isIdle || this.#doing === "reset";
  }

  place(standing: readonly number[]): void {
    this.standing = standing;
    this.#listener.pinsMoved(standing);
  }

  halt(): void {
    this.#alarm.clear();
    this.#doing = "booting";
    this.#release = undefined;
  }

  boot(): void {
    this.halt();
    this.isStrikeLatched = false;
    this.isFillArmed = false;
    this.#isResetAsked = false;
    this.#run("boot", 0);
  }

  /** Says whether it took this for a ball. */
  beamBroken(): boolean {
    if (!this.takesBall) return false;
    const isFill = this.isFillArmed;
    this.#doing = "ball";
    this.#isReleased = !this.#build.waitsForHost;
    this.#alarm.set(DECIDES_AT, () => {
      if (this.#isReleased) this.#decide(isFill);
      else this.#release = () => this.#decide(isFill);
    });
    return true;
  }

  release(): void {
    const release = this.#release;
    this.#isReleased = true;
    this.#release = undefined;
    release?.();
  }

  askForReset(): void {
    this.#isResetAsked = this.#doing !== "booting";
    if (this.isIdle) this.#rest();
  }

  #decide(isFill: boolean): void {
    if (isFill || this.ball >= (this.#build.ballsPerRack ?? 2)) this.#run("new-rack", DECIDES_AT, isFill);
    else if (!this.isStrikeLatched) this.#run("respot", DECIDES_AT);
    else {
      this.#listener.began("strike");
      this.#run("strike", DECIDES_AT);
    }
  }

  #run(cycle: Cycle, from: number, disarms = false): void {
    const { clearedAt, setAt, readyAt } = CYCLES[cycle];
    const finish = (): void => {
      this.ball = cycle === "respot" ? this.ball + 1 : 1;
      if (cycle !== "respot") this.isStrikeLatched = false;
      if (disarms) this.isFillArmed = false;
      this.#rest();
    };
    this.#alarm.set(clearedAt - from, () => {
      const next = cycle === "respot" ? this.standing : this.#fullRack;
      this.place([]);
      this.#alarm.set(setAt - clearedAt, () => {
        this.place(next);
        this.#alarm.set(readyAt - setAt, finish);
      });
    });
  }

  #rest(): void {
    this.#doing = this.#isResetAsked ? "reset" : "nothing";
    if (!this.#isResetAsked) return;
    this.#isResetAsked = false;
    this.#listener.began("reset");
    this.#run("new-rack", 0);
  }
}
