import { setTimeout as sleep } from "node:timers/promises";
import { DailyCopies } from "../house/backups/daily.ts";
import { BackupFolder } from "../house/backups/folder.ts";
import { dayOf, MINUTE_MS } from "../house/calendar.ts";
import type { Context } from "./context.ts";

const ALERT = "backup-failed";
const BETWEEN_LOOKS_MS = 5000;
const AFTER_A_FAILURE_MS = 10 * MINUTE_MS;

export interface Backups {
  readonly folder: string;
  /** Begins no more copies, and resolves once the one in hand has ended. Closing the store ends it early. */
  stop(): Promise<void>;
}

/** Has the server back itself up every day. A demo's house is thrown away, and has no backups. */
export function startBackups({ ledger: { store, clock }, options, alerts, log }: Context): Backups | undefined {
  if (options.demo) return undefined;
  const folder = new BackupFolder(store.location, options.backups);
  const copies = new DailyCopies(store, folder);
  const stopping = new AbortController();
  const { signal } = stopping;

  /** Returns how long to wait before the next look. */
  async function look(): Promise<number> {
    try {
      const path = await copies.takeIfDue(dayOf(clock.read().at));
      if (path) log.info({ path }, "backed up");
      alerts.clear(ALERT);
      return BETWEEN_LOOKS_MS;
    } catch (error) {
      const reason = (error as Error).message;
      if (!signal.aborted)
        alerts.raise(ALERT, `Today's backup into ${folder.path} failed, and will be tried again. ${reason}`);
      return AFTER_A_FAILURE_MS;
    }
  }

  async function keepLooking(): Promise<void> {
    const waited = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
    let wait = BETWEEN_LOOKS_MS;
    while (await waited(wait)) wait = await look();
  }

  const looking = keepLooking();
  return {
    folder: folder.path,
    stop() {
      stopping.abort();
      return looking;
    },
  };
}
