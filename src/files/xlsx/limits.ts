import { FileError } from "../errors.ts";

const MEBIBYTE = 1024 * 1024;
/** The bytes that it takes to hold a value, beyond its own. */
export const HELD_OVERHEAD = 32;

/** Something of which a workbook may use only so much. */
export class Allowance {
  readonly #limit: string;
  #left: number;

  constructor(most: number, limit: string) {
    this.#left = most;
    this.#limit = limit;
  }

  spend(amount: number): void {
    this.#left -= amount;
    if (this.#left < 0) throw new FileError("file-too-large", `A workbook may ${this.#limit}. Save it as CSV.`);
  }
}

export const sizeAllowance = (): Allowance => new Allowance(200 * MEBIBYTE, "unpack to at most 200 MiB");

export const partAllowance = (): Allowance => new Allowance(10_000, "have at most 10,000 parts");

/** A row counts as far as its last filled cell. Empty rows count for nothing. */
export const cellAllowance = (): Allowance =>
  new Allowance(10_000_000, "have at most 10,000,000 cells, with the empty ones left of a filled one");

/** For what is held until the last row is read: the names of sheets, the styles and the table of texts. */
export const heldAllowance = (): Allowance => new Allowance(64 * MEBIBYTE, "hold at most 64 MiB of texts and styles");

/** A copy to hold. The text itself is a slice, which would keep all the XML around it in memory. */
export function hold(text: string, held: Allowance): string {
  held.spend(text.length + HELD_OVERHEAD);
  return Buffer.from(text).toString();
}
