import { isBallSpeed, roundSpeed } from "../../bowling/speed.ts";

/** A line takes 19 ms on the wire, so two that come closer than this tell of the wire and not of the ball. */
const SHORTEST_MS = 40;
const LONGEST_MS = 3000;
const KMH_PER_METRE_PER_MS = 3600;

/** Times a ball between the ball beam and a second one, which may stand before it or behind it. */
export class SpeedTrap {
  readonly #metres: number;
  #brokenAt = { ball: -Infinity, second: -Infinity };

  constructor(metres: number) {
    this.#metres = metres;
  }

  /** Gives kilometres an hour, once a ball has broken both. */
  broken(beam: "ball" | "second", now: number): number | undefined {
    // A beam flickers as the ball leaves it.
    if (now - this.#brokenAt[beam] < LONGEST_MS) return undefined;
    this.#brokenAt[beam] = now;
    const ms = Math.abs(this.#brokenAt.ball - this.#brokenAt.second);
    const speed = roundSpeed((this.#metres / ms) * KMH_PER_METRE_PER_MS);
    return ms >= SHORTEST_MS && ms <= LONGEST_MS && isBallSpeed(speed) ? speed : undefined;
  }
}
