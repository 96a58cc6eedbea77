import { Fault } from "./errors.ts";

/** A set of pins, as bits: pin 1 is the lowest. */
export type PinSet = number;

/** What each pin is worth, in the order of the pins' numbers. */
export type PinValues = readonly number[];

export const everyPin = (values: PinValues): PinSet => (1 << values.length) - 1;

export function worthOf(pins: PinSet, values: PinValues): number {
  let worth = 0;
  for (let pin = 0; pin < values.length; pin++) if (pins & (1 << pin)) worth += values[pin] ?? 0;
  return worth;
}

export function pinNumbers(pins: PinSet): number[] {
  const numbers: number[] = [];
  for (let pin = 0; pins >> pin !== 0; pin++) if (pins & (1 << pin)) numbers.push(pin + 1);
  return numbers;
}

export function pinSet(numbers: readonly number[], pinCount: number): PinSet | Fault {
  if (!Array.isArray(numbers)) return new Fault("invalid-ball", "the standing pins must be a list, such as [7, 10]");
  let pins = 0;
  for (const pin of numbers) {
    if (!Number.isInteger(pin) || pin < 1 || pin > pinCount) {
      return new Fault("unknown-pin", `there is no pin ${String(pin)}; they are numbered 1 to ${pinCount}`);
    }
    if (pins & (1 << (pin - 1))) return new Fault("invalid-ball", `pin ${pin} is listed twice`);
    pins |= 1 << (pin - 1);
  }
  return pins;
}
