import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { DailyCopies } from "../house/backups/daily.ts";
import type { BackupFolder } from "../house/backups/folder.ts";
import { Shelf } from "../house/backups/shelf.ts";
import { reasonFor } from "../house/backups/trouble.ts";
import { dayOf, MINUTE_MS } from "../house/calendar.ts";
import type { Ledger } from "../house/ledger/ledger.ts";
import type { Alerts } from "./alerts.ts";
import type { Options } from "./options.ts";

const FIRST_ALERT = "backup-failed";
const SECOND_ALERT = "second-backup-failed";
const BETWEEN_LOOKS_MS = 5000;
const AFTER_A_FAILURE_MS = 10 * MINUTE_MS;

interface Surroundings {
  readonly ledger: Ledger;
  readonly options: Options;
  readonly alerts: Alerts;
  readonly log: Logger;
}

/** Has the server back itself up every day, into each of its folders. */
export class BackupKeeper {
  readonly shelf: Shelf;
  readonly #context: Surroundings;
  readonly #copies = new Map<string, DailyCopies>();
  readonly #stopping = new AbortController();
  #latestLook = Promise.resolve(true);

  constructor(context: Surroundings) {
    const { ledger, options } = context;
    this.shelf = new Shelf(ledger.store, options.db, options.backups);
    this.#context = context;
  }

  async keepLooking(): Promise<void> {
    const { signal } = this.#stopping;
    const waited = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
    let wait = BETWEEN_LOOKS_MS;
    while (await waited(wait)) wait = (await this.look()) ? BETWEEN_LOOKS_MS : AFTER_A_FAILURE_MS;
  }

  /** Makes the copies that are due, once any in hand have ended, and says whether all went well. */
  look(): Promise<boolean> {
    this.#latestLook = this.#latestLook.then(async () => {
      const first = await this.#copyInto(this.shelf.first, FIRST_ALERT);
      // A note that cannot be read is a trouble of the first folder's.
      const second = await this.#copyInto(await this.shelf.second().catch(() => undefined), SECOND_ALERT);
      return first && second;
    });
    return this.#latestLook;
  }

  /** Begins no more copies, and resolves once the one in hand has ended. Closing the store ends it early. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#latestLook;
  }

  async #copyInto(folder: BackupFolder | undefined, alert: string): Promise<boolean> {
    const { ledger, alerts, log } = this.#context;
    const { signal } = this.#stopping;
    try {
      const path = folder && !signal.aborted && (await this.#copiesIn(folder).takeIfDue(dayOf(ledger.clock.now())));
      if (path) log.info({ path }, "backed up");
      alerts.clear(alert);
      return true;
    } catch (error) {
      if (!signal.aborted)
        alerts.raise(alert, `Today's backup into ${folder?.path} failed, and will be tried again. ${reasonFor(error)}`);
      return false;
    }
  }

  #copiesIn(folder: BackupFolder): DailyCopies {
    const copies = this.#copies.get(folder.path) ?? new DailyCopies(this.#context.ledger.store, folder);
    this.#copies.set(folder.path, copies);
    return copies;
  }
}
