import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, LOCK_PATIENCE_MS } from "./database.ts";

/** Runs `attempt`, again and again for a few seconds while another process holds the lock it needs. */
export async function whenUnlocked<T>(attempt: () => T): Promise<T> {
  for (let waited = 0; ; waited += 2) {
    try {
      return attempt();
    } catch (error) {
      if (codeOf(error) !== "BUSY" || waited >= LOCK_PATIENCE_MS) throw error;
    }
    await sleep(2);
  }
}
