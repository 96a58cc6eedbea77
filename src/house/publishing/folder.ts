import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import Type from "typebox";
import Value from "typebox/value";
import { reasonFor } from "../backups/trouble.ts";
import { HouseError } from "../errors.ts";
import { withScratchFolder } from "../transfer/scratch-folder.ts";
import { HOME_FILE, type SiteFiles } from "./site.ts";

// A site's folder may hold other things, such as a host's settings. A list in it says which files are ours, and
// no other is ever replaced or removed.

export const LIST_FILE = "pinfall-site.json";

const FileList = Type.Object({
  /** Tells a competition from any other, in any house. */
  of: Type.String(),
  files: Type.Array(Type.String({ pattern: "^[\\w-]+\\.(html|css|pdf)$" })),
});

export const fileList = (whose: string, files: Iterable<string>): string =>
  JSON.stringify({ of: whose, files: [...files] });

/** Makes a folder ready for a site. Only one that is claimed can be written to. */
export function claimFolder(folder: string, whose: string, wanted: Iterable<string> = [HOME_FILE]): Promise<void> {
  return explained(folder, async () => {
    await mkdir(folder, { recursive: true });
    const present = await readdir(folder);
    const isClaimed = present.includes(LIST_FILE);
    refuseOthers(wanted, present, isClaimed ? await ownFilesIn(folder, whose) : []);
    if (!isClaimed) await writeFile(join(folder, LIST_FILE), fileList(whose, []), { flag: "wx" });
  });
}

/** All is written aside first, so a full disk leaves the old site whole. */
export function writeSite(folder: string, whose: string, files: SiteFiles): Promise<void> {
  return explained(folder, async () => {
    const present = await readdir(folder);
    if (!present.includes(LIST_FILE)) throw new Error("It has been emptied or replaced. Choose the folder again.");
    const own = await ownFilesIn(folder, whose);
    refuseOthers(files.keys(), present, own);
    await withScratchFolder(join(folder, ".publishing-"), async (aside) => {
      const putInPlace = (name: string): Promise<void> => rename(join(aside, name), join(folder, name));
      async function list(names: Iterable<string>): Promise<void> {
        await writeFile(join(aside, LIST_FILE), fileList(whose, names));
        await putInPlace(LIST_FILE);
      }
      for (const [name, content] of files) await writeFile(join(aside, name), content);
      // If this is cut short, the next try still knows every file for its own.
      await list(new Set([...own, ...files.keys()]));
      for (const name of files.keys()) await putInPlace(name);
      for (const name of own) if (!files.has(name)) await rm(join(folder, name), { force: true });
      await list(files.keys());
    });
  });
}

async function ownFilesIn(folder: string, whose: string): Promise<string[]> {
  const list = parsed(await readFile(join(folder, LIST_FILE), "utf8"));
  if (!Value.Check(FileList, list)) throw new Error(`Its ${LIST_FILE} is damaged. Choose an empty folder.`);
  if (list.of !== whose)
    throw new Error("It holds the site of another league or tournament. Give each its own folder.");
  return list.files;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Many disks do not tell capitals from small letters. */
function refuseOthers(wanted: Iterable<string>, present: readonly string[], own: readonly string[]): void {
  const taken = new Set(Array.from(wanted, (name) => name.toLowerCase()));
  const ours = new Set(own);
  const other = present.find((name) => taken.has(name.toLowerCase()) && !ours.has(name));
  if (other) throw new Error(`Its ${other} is not Pinfall's. Move that away, or choose an empty folder.`);
}

function explained(folder: string, work: () => Promise<void>): Promise<void> {
  return work().catch((error: unknown) => {
    throw new HouseError("invalid-folder", `The site cannot go to ${folder}. ${reasonFor(error)}`);
  });
}
