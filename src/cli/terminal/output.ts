import { once } from "node:events";
import { printable } from "../../reports/writers/text.ts";

/** Writes to standard output, and waits for a slow reader so that nothing piles up in memory. */
export async function print(text: string): Promise<void> {
  if (text !== "" && !process.stdout.write(text)) await once(process.stdout, "drain");
}

export function warn(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\u001b[K" : ""}${printable(message)}\n`);
}

/** A count on standard error, for a run that takes long enough to need one, if anybody is watching. */
export class Progress {
  readonly #what: string;
  #count = 0;
  #due = Date.now() + 500;
  #shown = false;

  constructor(what: string) {
    this.#what = what;
  }

  add(count: number): void {
    this.#count += count;
    if (!process.stderr.isTTY || Date.now() < this.#due) return;
    this.#due = Date.now() + 100;
    this.#shown = true;
    process.stderr.write(`\r${this.#count.toLocaleString("en")} ${this.#what}\u001b[K`);
  }

  clear(): void {
    if (this.#shown) process.stderr.write("\r\u001b[K");
    this.#shown = false;
  }
}
