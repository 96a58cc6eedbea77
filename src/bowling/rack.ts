import { Fault } from "./errors.ts";
import { everyPin, type PinSet, type PinValues, pinNumbers, worthOf } from "./pins.ts";

/**
 * The pins in front of the bowler. A count alone does not say which pins fell, so a rack holds every leave that
 * fits the balls so far. That is how five-pin refuses a 3 after an 11, when only the two corners can be up.
 */
export class Rack {
  readonly values: PinValues;
  /** What the standing pins are worth together. */
  readonly worth: number;
  readonly #leaves: readonly PinSet[];
  readonly #afterCount: (Rack | Fault)[] = [];

  static full(values: PinValues): Rack {
    return new Rack(values, [everyPin(values)]);
  }

  private constructor(values: PinValues, leaves: readonly PinSet[]) {
    this.values = values;
    this.worth = worthOf(leaves[0] ?? 0, values);
    this.#leaves = leaves;
  }

  /** The numbers of the standing pins, or null while the counts leave that open. */
  get standing(): number[] | null {
    return this.#leaves.length === 1 ? pinNumbers(this.#leaves[0] ?? 0) : null;
  }

  get isOnePin(): boolean {
    return this.#leaves.every((leave) => (leave & (leave - 1)) === 0);
  }

  /** Every count that the next ball can have. */
  get counts(): number[] {
    const counts: number[] = [];
    for (let count = 0; count <= this.worth; count++) if (this.knockDown(count) instanceof Rack) counts.push(count);
    return counts;
  }

  knockDown(count: number): Rack | Fault {
    if (count > this.worth) return new Fault("too-many-pins", this.#tooMany(count));
    this.#afterCount[count] ??= this.#withLeavesWorth(this.worth - count);
    return this.#afterCount[count];
  }

  leave(pins: PinSet): Rack | Fault {
    if (this.#mayLeave(pins)) return new Rack(this.values, [pins]);
    const [fallen] = pinNumbers(this.#leaves.reduce((down, leave) => down & ~leave, pins));
    const reason =
      fallen === undefined
        ? `pins ${pinNumbers(pins).join("-")} cannot all be standing after the last ball`
        : `pin ${fallen} is already down`;
    return new Fault("pin-already-down", reason);
  }

  #mayLeave(pins: PinSet): boolean {
    return this.#leaves.some((leave) => (pins & ~leave) === 0);
  }

  #withLeavesWorth(worth: number): Rack | Fault {
    const mayStand = this.#leaves.reduce((all, leave) => all | leave);
    const leaves: PinSet[] = worth === 0 ? [0] : [];
    // This steps through every part of a set of bits.
    for (let part = mayStand; part > 0; part = (part - 1) & mayStand) {
      if (worthOf(part, this.values) === worth && this.#mayLeave(part)) leaves.push(part);
    }
    if (leaves.length > 0) return new Rack(this.values, leaves);
    return new Fault("impossible-count", `no standing pins add up to ${this.worth - worth}`);
  }

  #tooMany(count: number): string {
    if (this.values.some((value) => value !== 1))
      return `${count} points, but the pins standing are worth ${this.worth}`;
    return `${count} pins, but only ${this.worth} ${this.worth === 1 ? "is" : "are"} standing`;
  }
}
