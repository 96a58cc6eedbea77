import { randomUUID } from "node:crypto";
import { rm, stat, utimes, writeFile } from "node:fs/promises";
import { readPrivateFile } from "../private-file.ts";

const RENEW_AFTER_MS = 500;
/** A holder that has been silent for this long has crashed. */
const LAPSES_AFTER_MS = 5000;

/** Servers that share a folder share its webhooks, and only the one that holds this file sends them. */
export class Lease {
  readonly #path: string;
  readonly #holder = randomUUID();
  #renewedAt = Number.NEGATIVE_INFINITY;

  constructor(path: string) {
    this.#path = path;
  }

  /** A lapsed lease is only removed, and taken at a later try. Two who both found it lapsed would otherwise both take it. */
  async take(): Promise<boolean> {
    try {
      await writeFile(this.#path, JSON.stringify(this.#holder), { flag: "wx", mode: 0o600 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      const file = await stat(this.#path).catch(() => undefined);
      if (file && Math.abs(Date.now() - file.mtimeMs) > LAPSES_AFTER_MS) await rm(this.#path, { force: true });
    }
    return this.renew();
  }

  /** Whether it is still this server's. */
  async renew(): Promise<boolean> {
    if (performance.now() - this.#renewedAt < RENEW_AFTER_MS) return true;
    if (!(await this.#isOwn())) return false;
    await utimes(this.#path, new Date(), new Date());
    this.#renewedAt = performance.now();
    return true;
  }

  async release(): Promise<void> {
    this.#renewedAt = Number.NEGATIVE_INFINITY;
    if (await this.#isOwn()) await rm(this.#path, { force: true });
  }

  async #isOwn(): Promise<boolean> {
    return (await readPrivateFile(this.#path)) === this.#holder;
  }
}
