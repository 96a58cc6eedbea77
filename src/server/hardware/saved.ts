import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { Check } from "typebox/value";
import { NewLaneHardware } from "../../protocol/schemas/lane/hardware.ts";
import { besideDatabase, ifMissing, writePrivateFile } from "../private-file.ts";
import { HttpError } from "../problems.ts";

export type Choices = Required<NewLaneHardware>;

/**
 * What is plugged into this computer belongs to it, starts programs on it, and may hold a camera's password. It is
 * therefore kept out of the database, so that no export or backup takes it away and no import or restore brings it.
 */
export class SavedHardware {
  /** The drivers' outboxes are in it too. */
  readonly folder: string;

  constructor(location: string) {
    const { folder, name } = besideDatabase(location, "pinfall-lanes");
    this.folder = join(folder, name);
  }

  async lanes(): Promise<number[]> {
    const names = await readdir(this.folder).catch(ifMissing([]));
    return names.flatMap((name) => /^lane-(\d+)\.json$/.exec(name)?.[1] ?? []).map(Number);
  }

  /** Null if the file is damaged. A syntax error would quote it, password and all. */
  async read(lane: number): Promise<Choices | null> {
    const text = readFile(this.#pathOf(lane), "utf8");
    const saved: unknown = await text.then(JSON.parse).catch(() => null);
    return Check(NewLaneHardware, saved) ? { camera: null, ballsPerRack: 2, ...saved } : null;
  }

  async save(lane: number, choices: Choices): Promise<void> {
    await writePrivateFile(this.#pathOf(lane), choices).catch(({ code }: NodeJS.ErrnoException) => {
      throw new HttpError(409, "hardware-unsaved", `This cannot be saved in ${this.folder} (${code}).`);
    });
  }

  forget(lane: number): Promise<void> {
    return rm(this.#pathOf(lane), { force: true });
  }

  #pathOf(lane: number): string {
    return join(this.folder, `lane-${lane}.json`);
  }
}
