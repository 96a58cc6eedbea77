import { existsSync } from "node:fs";
import { access, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, isAbsolute, join } from "node:path";
import { HouseError } from "../errors.ts";
import { withScratchFolder } from "../transfer/scratch-folder.ts";
import { BackupFolder, USUAL_NAME } from "./folder.ts";
import { reasonFor } from "./trouble.ts";

/** A path means something on one computer only, so it is noted among the backups, where no restore or export meets it. */
const NOTE = "second-folder.txt";

/** It is made only when it is chosen. Where a stick has been taken out, copies would land on the computer's own disk. */
class SecondFolder extends BackupFolder {
  override make(): Promise<void> {
    return access(this.path);
  }
}

export async function secondFolderOf(location: string, first: BackupFolder): Promise<BackupFolder | undefined> {
  const note = first.pathOf(NOTE);
  return existsSync(note) ? new SecondFolder(location, await readFile(note, "utf8")) : undefined;
}

/** Has copies also go into a folder `pinfall-backups` within `place`, or with null, into no second folder. */
export async function chooseSecondFolder(first: BackupFolder, place: string | null): Promise<void> {
  const note = first.pathOf(NOTE);
  if (place === null) return rm(note, { force: true });
  const refusal = (reason: string): HouseError =>
    new HouseError("invalid-folder", `Backups cannot go to ${place}. ${reason}`);
  if (!isAbsolute(place)) throw refusal("Give the folder's whole path, such as E:\\ or /media/ann/STICK.");
  const folder = new BackupFolder(".", basename(place) === USUAL_NAME ? place : join(place, USUAL_NAME));
  if (folder.path === first.path) throw refusal("They go there already. Choose a folder on another disk.");
  try {
    if (!existsSync(folder.path)) await mkdir(folder.path, { mode: 0o700 });
    await withScratchFolder(join(folder.path, "trial-"), (trial) => writeFile(join(trial, "trial"), "Pinfall"));
    await first.make();
    await withScratchFolder(`${note}-`, async (partial) => {
      await writeFile(join(partial, NOTE), folder.path);
      await rename(join(partial, NOTE), note);
    });
  } catch (error) {
    throw refusal(reasonFor(error));
  }
}

/** Where this system shows a stick or another disk that is plugged in. */
export async function otherDisks(): Promise<string[]> {
  if (process.platform === "win32")
    return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`).filter(existsSync);
  if (process.platform === "darwin") return foldersIn(["/Volumes"]);
  return foldersIn(["/mnt", ...(await foldersIn(["/media", "/run/media"]))]);
}

async function foldersIn(parents: readonly string[]): Promise<string[]> {
  const folders: string[] = [];
  for (const parent of parents)
    for (const entry of await readdir(parent, { withFileTypes: true }).catch(() => []))
      if (entry.isDirectory()) folders.push(join(parent, entry.name));
  return folders;
}
