import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { Store } from "../../store/store.ts";
import { headOf } from "../ledger/commits.ts";
import { readAsItIs } from "../open.ts";
import { backUp, PARTIAL } from "../transfer/backup.ts";
import type { BackupFolder } from "./folder.ts";
import { spareDays } from "./retention.ts";

const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.db$/;
const nameOf = (day: string): string => `daily-${day}.db`;

/** One copy of the house for each day on which it has changed. The folder is the only record, so servers can share it. */
export class DailyCopies {
  readonly #store: Store;
  readonly #folder: BackupFolder;
  /** The stamp of a commit that is known to be in a copy, which saves looking again while the house is idle. */
  #copied: string | undefined;

  constructor(store: Store, folder: BackupFolder) {
    this.#store = store;
    this.#folder = folder;
  }

  /** Makes today's copy if one is due, and returns its path. Older ones go only once it has passed its check. */
  async takeIfDue(today: string): Promise<string | undefined> {
    const path = this.#folder.pathOf(nameOf(today));
    if (existsSync(path) || !(await this.#hasChanged(today))) return undefined;
    await this.#folder.make();
    await this.#removeUnfinished(today);
    await this.#folder.checkRoomFor(this.#store);
    try {
      await backUp(this.#store, path);
    } catch (error) {
      // Another server got there first.
      if (existsSync(path)) return undefined;
      throw error;
    }
    for (const day of spareDays(await this.#days(), today)) await rm(this.#folder.pathOf(nameOf(day)), { force: true });
    return path;
  }

  async #hasChanged(today: string): Promise<boolean> {
    const { position, stamp } = await headOf(this.#store);
    if (position === 0 || stamp === this.#copied) return false;
    const latest = (await this.#days()).findLast((day) => day < today);
    if (latest === undefined) return true;
    // A copy that can no longer be read holds nothing.
    const copied = await readAsItIs(this.#folder.pathOf(nameOf(latest)), headOf).catch(() => undefined);
    this.#copied = copied?.stamp;
    return stamp !== this.#copied;
  }

  async #days(): Promise<string[]> {
    return (await this.#folder.names()).flatMap((name) => DAILY.exec(name)?.[1] ?? []).sort();
  }

  /** A power cut leaves these behind. One of today may be another server's work in hand. */
  async #removeUnfinished(today: string): Promise<void> {
    for (const name of await this.#folder.names()) {
      const [copy = "", ending] = name.split(PARTIAL);
      if (ending !== undefined && DAILY.test(copy) && copy !== nameOf(today))
        await rm(this.#folder.pathOf(name), { recursive: true, force: true });
    }
  }
}
