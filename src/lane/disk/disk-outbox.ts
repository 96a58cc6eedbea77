import { hash } from "node:crypto";
import { readdir, readFile, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { OutboxStore, Unsent } from "../driver/outbox.ts";
import { DriverError } from "../driver-error.ts";
import { lockFolder } from "./folder-lock.ts";
import { makeFolder, PARTIAL, syncFolder, writeWhole } from "./whole-file.ts";

export interface OutboxPlace {
  readonly folder: string;
  /** Tells this house from any other whose balls may wait in the same folder. */
  readonly house: string;
}

const BALL = /^(\d+)\.json(\.partial)?$/;

/** Keeps each unsent ball as a numbered file, in a folder of its own for each house and lane. */
export class DiskOutbox implements OutboxStore {
  readonly folder: string;
  readonly close: () => Promise<void>;
  readonly #note: (sentence: string) => void;
  readonly #pathOf = new Map<string, string>();
  #lastNumber = 0;

  static async open(
    { folder, house }: OutboxPlace,
    lane: number,
    note: (sentence: string) => void,
  ): Promise<DiskOutbox> {
    const prefix = `lane-${lane}-`;
    const own = resolve(folder, prefix + hash("sha256", house).slice(0, 12));
    await makeFolder(own).catch(({ code }: NodeJS.ErrnoException) => {
      throw new DriverError(`Balls cannot be kept in ${resolve(folder)} (${code}).`);
    });
    for (const name of await readdir(folder)) {
      const other = resolve(folder, name);
      if (name.startsWith(prefix) && other !== own && (await ballsIn(other).catch(() => [])).length > 0)
        note(`Balls wait in ${other} for a server at another address. They are not sent to this one.`);
    }
    const unlock = await lockFolder(own);
    if (!unlock) throw new DriverError(`Lane ${lane} already has a driver on this computer. Stop that one first.`);
    return new DiskOutbox(own, unlock, note);
  }

  private constructor(folder: string, unlock: () => Promise<void>, note: (sentence: string) => void) {
    this.folder = folder;
    this.close = unlock;
    this.#note = note;
  }

  get size(): number {
    return this.#pathOf.size;
  }

  /** A file that was written whole but not yet renamed is a ball like any other. */
  async load(): Promise<Unsent[]> {
    const balls = await ballsIn(this.folder);
    this.#lastNumber = balls.at(-1)?.number ?? 0;
    const loaded: Unsent[] = [];
    for (const { path } of balls) {
      const unsent = unsentIn(await readFile(path, "utf8"));
      if (unsent) {
        loaded.push(unsent);
        this.#pathOf.set(unsent.key, path);
      } else {
        await rename(path, join(this.folder, "damaged"));
        const how = path.endsWith(PARTIAL) ? "was being stored when the driver was cut off" : "is damaged on the disk";
        this.#note(`A ball ${how}, and cannot be sent. Check the sheet.`);
      }
    }
    return loaded;
  }

  async add(unsent: Unsent): Promise<void> {
    const path = join(this.folder, `${++this.#lastNumber}.json`);
    this.#pathOf.set(unsent.key, path);
    await writeWhole(path, JSON.stringify(unsent));
  }

  /** It is synced, since a ball that came back after the house had forgotten its key would count again. */
  async remove(key: string): Promise<void> {
    const path = this.#pathOf.get(key);
    if (path === undefined) return;
    this.#pathOf.delete(key);
    for (const file of [path, path + PARTIAL]) await rm(file, { force: true });
    await syncFolder(this.folder);
  }
}

async function ballsIn(folder: string): Promise<{ number: number; path: string }[]> {
  const names = (await readdir(folder)).filter((name) => BALL.test(name));
  const balls = names.map((name) => ({ number: Number.parseInt(name, 10), path: join(folder, name) }));
  return balls.sort((one, other) => one.number - other.number);
}

function unsentIn(text: string): Unsent | null {
  try {
    const { key, sighting } = JSON.parse(text) as Unsent;
    return typeof key === "string" && typeof sighting.at === "string" ? { key, sighting } : null;
  } catch {
    return null;
  }
}
