import { createWriteStream, existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { MAX_BACKUP_BYTES } from "../../protocol/limits.ts";
import type { BackupName, Backups, Holdings, Restored } from "../../protocol/schemas/backups.ts";
import type { Store } from "../../store/store.ts";
import { HouseError } from "../errors.ts";
import { writeWhole } from "../transfer/backup.ts";
import { BackupFolder } from "./folder.ts";
import { type Prepared, withPrepared } from "./prepared.ts";
import { restoreInPlace } from "./restore.ts";
import { chooseSecondFolder, otherDisks, secondFolderOf } from "./second-folder.ts";
import { reasonFor } from "./trouble.ts";

/** The backups of a running house, in its own folder and in any second one. */
export class Shelf {
  readonly first: BackupFolder;
  readonly #store: Store;
  readonly #database: string;
  #isRestoring = false;

  /** `database` is what the store was opened with, since its location has no password. */
  constructor(store: Store, database: string, folder?: string) {
    this.first = new BackupFolder(store.location, folder);
    this.#store = store;
    this.#database = database;
  }

  second(): Promise<BackupFolder | undefined> {
    return secondFolderOf(this.#store.location, this.first);
  }

  chooseSecond(place: string | null): Promise<void> {
    return chooseSecondFolder(this.first, place);
  }

  async list(): Promise<Backups> {
    const second = await this.second();
    // A folder that cannot be read must not hide the other, and its failing copies raise an alert.
    const copiesIn = async (place: BackupName["place"], folder?: BackupFolder): Promise<Backups["backups"]> =>
      ((await folder?.copies().catch(() => [])) ?? []).map((copy) => ({ place, ...copy }));
    const backups = [...(await copiesIn("first", this.first)), ...(await copiesIn("second", second))];
    return {
      folder: this.first.path,
      secondFolder: second ? { path: second.path, isThere: existsSync(second.path) } : null,
      disks: await otherDisks(),
      backups: backups.sort((one, other) => other.madeAt.localeCompare(one.madeAt)),
    };
  }

  /** Makes a copy in each folder, and names the first. */
  async save(): Promise<BackupName> {
    const path = await this.first.keep(this.#store, "saved");
    await (await this.second())?.keep(this.#store, "saved");
    return { place: "first", name: basename(path) };
  }

  /** Keeps an uploaded file if it can be restored, in the place of any earlier one. */
  async takeIn(bytes: AsyncIterable<Buffer>): Promise<BackupName> {
    const path = this.first.datedPath("uploaded");
    try {
      await this.first.make();
      const earlier = (await this.first.copies()).filter(({ kind }) => kind === "uploaded");
      await writeWhole(path, async (partial) => {
        await pipeline(withinLimit(bytes), createWriteStream(partial));
        await withPrepared(partial, "This file", async () => {});
      });
      for (const { name } of earlier) await rm(join(this.first.path, name), { force: true });
    } catch (error) {
      if (error instanceof HouseError) throw error;
      throw new HouseError("backup-failed", `The file could not be kept in ${this.first.path}. ${reasonFor(error)}`);
    }
    return { place: "first", name: basename(path) };
  }

  look(which: BackupName): Promise<Holdings> {
    return this.#with(which, async ({ holds }) => holds);
  }

  async restore(which: BackupName): Promise<Restored> {
    if (this.#isRestoring) throw new HouseError("restore-under-way", "A backup is being restored. Wait for that.");
    this.#isRestoring = true;
    const restoring = this.#with(which, async (backup): Promise<Restored> => {
      const kept = await restoreInPlace(this.#database, backup, this.first);
      return { holds: backup.holds, replaced: { place: "first", name: basename(kept) } };
    });
    return restoring.finally(() => {
      this.#isRestoring = false;
    });
  }

  /** Only a name that is listed is opened, so none leads out of its folder. */
  async #with<T>({ place, name }: BackupName, work: (backup: Prepared) => Promise<T>): Promise<T> {
    const folder = place === "first" ? this.first : await this.second();
    const isListed = (await folder?.copies().catch(() => []))?.some((copy) => copy.name === name);
    if (!folder || !isListed) throw new HouseError("backup-not-found", `There is no backup ${name} in that folder.`);
    return withPrepared(join(folder.path, name), name, work);
  }
}

async function* withinLimit(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let count = 0;
  for await (const chunk of bytes) {
    count += chunk.length;
    if (count > MAX_BACKUP_BYTES)
      throw new HouseError("invalid-backup", "This file is too large to upload. Give it to `pinfall restore`.");
    yield chunk;
  }
}
