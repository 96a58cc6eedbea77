import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { DamagedDatabase, StoreError } from "../store.ts";

/** The built file, whether this one runs from `dist/` or from `src/`. */
const INSPECTOR = fileURLToPath(new URL("../../../dist/store/sqlite/inspector.js", import.meta.url));

/** How the inspector exits when the database itself is at fault. */
export const STATUS_OF_DAMAGE = 65;

/**
 * Checks a database, or copies it and checks the copy. SQLite does that in one long call, for which no ball may wait.
 * So it has a process of its own, which unlike a thread can be stopped in the middle of the call.
 */
export async function inspect(paths: readonly [database: string, copy?: string], signal: AbortSignal): Promise<void> {
  const running = promisify(execFile)(process.execPath, [INSPECTOR, ...(paths as readonly string[])], { signal });
  const stop = (): void => void running.child.kill();
  process.once("exit", stop);
  try {
    await running;
  } catch (cause) {
    const reason = (cause as { stdout?: string }).stdout || "the work was stopped before its end";
    const Failure = (cause as { code?: unknown }).code === STATUS_OF_DAMAGE ? DamagedDatabase : StoreError;
    throw new Failure(`Cannot ${paths.length > 1 ? "copy" : "read"} ${paths[0]}: ${reason}.`, { cause });
  } finally {
    process.off("exit", stop);
  }
}
