import { mkdir, open, rename } from "node:fs/promises";
import { dirname } from "node:path";

export const PARTIAL = ".partial";

/**
 * Once this resolves the file outlasts a power cut, and until then it is as it was. Only its owner can read it. `partial`
 * is where it is written before it takes its name.
 */
export async function writeWhole(path: string, contents: string | Uint8Array, partial = path + PARTIAL): Promise<void> {
  await makeFolder(dirname(path));
  const file = await open(partial, "w", 0o600);
  try {
    await file.writeFile(contents);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(partial, path);
  await syncFolder(dirname(path));
}

export async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/** Windows cannot open a folder. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}
