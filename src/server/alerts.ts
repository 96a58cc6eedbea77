import type { Logger } from "pino";
import type { Alert } from "../protocol/schemas/house.ts";

/** What is wrong with this server now, and needs somebody at the desk. Each trouble has a code, and stands until it is cleared. */
export class Alerts {
  readonly #log: Logger;
  readonly #messages = new Map<string, string>();

  constructor(log: Logger) {
    this.#log = log;
  }

  raise(code: string, message: string): void {
    if (this.#messages.get(code) !== message) this.#log.warn({ code }, message);
    this.#messages.set(code, message);
  }

  clear(code: string): void {
    this.#messages.delete(code);
  }

  list(): Alert[] {
    return Array.from(this.#messages, ([code, message]) => ({ code, message }));
  }
}
