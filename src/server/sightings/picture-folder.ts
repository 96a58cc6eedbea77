import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { PARTIAL, writeWhole } from "../../lane/disk/whole-file.ts";
import { ifMissing } from "../private-file.ts";

/** A folder that only the server's user can read, and that is made when its first picture comes. */
export class PictureFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Oldest first. */
  async names(): Promise<string[]> {
    return (await readdir(this.#path).catch(ifMissing([]))).sort();
  }

  read(name: string): Promise<Buffer | null> {
    return readFile(join(this.#path, name)).catch(ifMissing(null));
  }

  /** Past `most` pictures, the oldest go. */
  async add(name: string, picture: Buffer, most: number): Promise<void> {
    await writeWhole(join(this.#path, name), picture, this.#path + PARTIAL);
    const others = (await this.names()).filter((other) => other !== name);
    for (const old of others.slice(0, 1 - most)) await this.remove(old);
  }

  remove(name: string): Promise<void> {
    return rm(join(this.#path, name), { force: true });
  }
}
