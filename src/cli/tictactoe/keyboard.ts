import { createInterface, type Interface } from "node:readline";
import type { Input, Mark } from "../../tictactoe/index.ts";

/** Lines from standard input. The terminal stays in its own line mode, so Ctrl-C has nothing to put back. */
export class Keyboard implements Input {
  #readline: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;

  read(mark: Mark): Promise<string | null> {
    return this.ask(`${mark}'s turn (row,column):`);
  }

  async ask(question: string): Promise<string | null> {
    this.#readline ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    this.#lines ??= this.#readline[Symbol.asyncIterator]();
    process.stdout.write(`${question} `);
    const { done, value } = await this.#lines.next();
    // Only a terminal echoes the Enter that ends the line.
    if (done || !process.stdin.isTTY) process.stdout.write("\n");
    return done ? null : value;
  }

  close(): void {
    if (this.#readline) process.stdin.destroy();
  }
}
