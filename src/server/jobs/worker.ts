import { Tinypool } from "tinypool";
import { errorFor } from "../problems.ts";
import type { Jobs, Outcome } from "./jobs.ts";

/** The built file, whether this one runs from `dist/` or from `src/`. */
const JOBS = new URL("../../../dist/server/jobs/jobs.js", import.meta.url);

const IDLE_MS = 30_000;

/** Runs long jobs one at a time on another thread, which exists only while it is needed. */
export class Worker {
  #pool: Tinypool | undefined;

  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    this.#pool ??= new Tinypool({ filename: JOBS.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
    const outcome: Outcome<Awaited<ReturnType<Jobs[Job]>>> = await this.#pool.run({ job, input });
    if ("result" in outcome) return outcome.result;
    throw errorFor(outcome.refusal);
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
