import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Holdings } from "../../protocol/schemas/backups.ts";
import { isPostgres } from "../../store/open.ts";
import { DamagedDatabase } from "../../store/store.ts";
import { readAsItIs } from "../open.ts";
import { BackupFolder } from "./folder.ts";
import { withPrepared } from "./prepared.ts";
import { secondFolderOf } from "./second-folder.ts";

export interface SoundBackup {
  readonly path: string;
  readonly madeAt: string;
  readonly holds: Holdings;
}

export type Trouble = "missing" | "damaged";

/** Any other trouble is no reason to replace a database, and is left for the start to name. */
export async function troubleWith(database: string): Promise<Trouble | null> {
  if (isPostgres(database)) return null;
  if (!existsSync(database)) return "missing";
  return readAsItIs(database, (store) => store.check()).then(
    () => null,
    (error: unknown) => (error instanceof DamagedDatabase ? "damaged" : null),
  );
}

/** The latest of a house's own copies, in either folder, that can be restored. */
export async function newestSoundBackup(location: string, backups?: string): Promise<SoundBackup | undefined> {
  const first = new BackupFolder(location, backups);
  const copies: Omit<SoundBackup, "holds">[] = [];
  for (const folder of [first, await secondFolderOf(location, first)]) {
    // What failed the database may have failed a folder too.
    for (const { name, kind, madeAt } of (await folder?.copies().catch(() => [])) ?? [])
      if (folder && kind !== "uploaded" && kind !== "replaced") copies.push({ path: join(folder.path, name), madeAt });
  }
  for (const copy of copies.sort((one, other) => other.madeAt.localeCompare(one.madeAt))) {
    const holds = await withPrepared(copy.path, copy.path, async (backup) => backup.holds).catch(() => undefined);
    if (holds) return { holds, ...copy };
  }
  return undefined;
}
