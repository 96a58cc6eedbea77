import { existsSync } from "node:fs";
import { readdir, rm, stat, statfs } from "node:fs/promises";
import { isPostgres } from "../../store/open.ts";
import { type Commit, type Store, StoreError } from "../../store/store.ts";
import { latestOf } from "../ledger/commits.ts";
import { readAsItIs } from "../open.ts";
import { backUp, PARTIAL } from "../transfer/backup.ts";
import type { BackupFolder } from "./folder.ts";
import { spareDays } from "./retention.ts";

/** A copy leaves this much of the disk free, so that it is never the reason why a ball is refused. */
const ROOM_FOR_PLAY = 64 * 1024 * 1024;

const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.db$/;
const nameOf = (day: string): string => `daily-${day}.db`;

const headOf = async (store: Store): Promise<Commit> => latestOf(await store.commitsFrom(Number.MAX_SAFE_INTEGER));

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
    await this.#checkRoom();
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
    return (await this.#names()).flatMap((name) => DAILY.exec(name)?.[1] ?? []).sort();
  }

  async #names(): Promise<string[]> {
    const { path, prefix } = this.#folder;
    const names = existsSync(path) ? await readdir(path) : [];
    return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  }

  /** A power cut leaves these behind. One of today may be another server's work in hand. */
  async #removeUnfinished(today: string): Promise<void> {
    for (const name of await this.#names()) {
      const [copy = "", ending] = name.split(PARTIAL);
      if (ending !== undefined && DAILY.test(copy) && copy !== nameOf(today))
        await rm(this.#folder.pathOf(name), { recursive: true, force: true });
    }
  }

  async #checkRoom(): Promise<void> {
    const { location } = this.#store;
    const size = isPostgres(location) ? 0 : (await stat(location)).size;
    const { bavail, bsize } = await statfs(this.#folder.path);
    if (bavail * bsize < size + ROOM_FOR_PLAY) throw new StoreError("The disk is nearly full. Make room on it.");
  }
}
