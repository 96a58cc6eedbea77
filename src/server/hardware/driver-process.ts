import { type ChildProcess, fork } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Orders, Word } from "../../lane/child.ts";

/** The built file, whether this one runs from `dist/` or from `src/`. */
const CHILD = new URL("../../../dist/lane/child.js", import.meta.url);

const RESTART_MS = 3000;
const GRACE_MS = 3000;

/** Keeps one lane's driver running as a process of its own, so that neither its pictures nor its crash touch the server. */
export class DriverProcess {
  /** Why it does not run. */
  trouble: string | null = null;
  readonly #stopping = new AbortController();
  readonly #ended: Promise<void>;
  #child: ChildProcess | undefined;

  constructor(orders: Orders, onNote: (sentence: string) => void) {
    this.#ended = this.#keepRunning(orders, onNote);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    if (this.#child?.connected) this.#child.disconnect();
    const overdue = setTimeout(() => this.#child?.kill("SIGKILL"), GRACE_MS);
    await this.#ended;
    clearTimeout(overdue);
  }

  async #keepRunning(orders: Orders, onNote: (sentence: string) => void): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const failure = await this.#runOnce(orders, onNote);
      if (!signal.aborted && failure !== this.trouble) onNote(failure);
      this.trouble = failure;
      await sleep(RESTART_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Resolves to why it ended. */
  #runOnce(orders: Orders, onNote: (sentence: string) => void): Promise<string> {
    // It has no use for the desk's key or the database's password.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(PINFALL_|PG)/.test(name)));
    const child = fork(CHILD, { env, execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
    this.#child = child;
    let failure = "The driver stopped unexpectedly, and is being started again.";
    child.on("message", (word: Word) => {
      if ("failure" in word) failure = word.failure;
      else {
        this.trouble = null;
        onNote(word.note);
      }
    });
    child.once("spawn", () => child.connected && child.send(orders, () => {}));
    return new Promise((resolve) => {
      child.on("exit", () => resolve(failure));
      child.on("error", (error) => resolve(`The driver could not be started: ${error.message}`));
    });
  }
}
