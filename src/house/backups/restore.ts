import { existsSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { isPostgres } from "../../store/open.ts";
import { contentsOf, isOpenElsewhere } from "../../store/sqlite/contents.ts";
import { NoDatabase, OutcomeUnknown, type Store, StoreError } from "../../store/store.ts";
import { HouseError } from "../errors.ts";
import { type Bulk, inBulk } from "../ledger/bulk.ts";
import { headOf, idsAt } from "../ledger/commits.ts";
import { openLedger, readAsItIs } from "../open.ts";
import { backUp } from "../transfer/backup.ts";
import { BackupFolder } from "./folder.ts";
import { keepAccess } from "./kept-access.ts";
import type { Prepared } from "./prepared.ts";
import { reasonFor } from "./trouble.ts";

/** Its holder changes with each restore, which tells every server that versions have started again. */
export const RESTORED_CLAIM = "restored";

const DAMAGED =
  "Its database is damaged, and can be replaced only while it is not in use. Stop the server. Then open the Pinfall app, which offers the newest backup, or run `pinfall restore`.";

/**
 * Puts a backup in the place of all that a house holds, in one commit, and returns where the replaced state is kept.
 * It has a connection of its own, so a running server reads the old house until the new one is whole.
 */
export async function restoreInPlace(database: string, backup: Prepared, folder: BackupFolder): Promise<string> {
  return explained(async () => {
    const ledger = await openLedger(database, { backups: folder.path });
    const replacing = inBulk(ledger.store, async (bulk) => {
      // Under the write lock, so that no ball falls between the copy and the restore.
      const kept = await keepReplaced(ledger.store, folder);
      await keepAccess(bulk, backup.store, () => replaceAll(bulk, backup.store));
      return kept;
    });
    return replacing.finally(() => ledger.close());
  });
}

function keepReplaced(store: Store, folder: BackupFolder): Promise<string> {
  return folder.keep(store, "replaced").catch(async (error: unknown) => {
    await store.check().catch(() => Promise.reject(new StoreError(DAMAGED)));
    throw error;
  });
}

async function replaceAll(bulk: Bulk, backup: Store): Promise<void> {
  const { position } = await headOf(bulk.reader);
  const ids = idsAt(await headOf(backup));
  await bulk.replaceAll(contentsOf(backup.location));
  await bulk.step((draft) => {
    // The house's own ids stay used up too, so that no open page or key comes to mean another game or league.
    draft.useUp(ids);
    draft.claims.set(RESTORED_CLAIM, position + 1);
  });
}

/** The same, also where the database is lost or damaged. With none there, nothing is kept, and the keys are the backup's. */
export async function restoreAnyhow(
  database: string,
  backup: Prepared,
  backups?: string,
): Promise<{ location: string; kept: string | undefined }> {
  const locate = (): Promise<string> => readAsItIs(database, async ({ location }) => location);
  const trouble = await readAsItIs(database, (store) => store.check()).catch((error: Error) => error);
  let kept: string | undefined;
  if (trouble && !isPostgres(database)) kept = await explained(() => replaceFile(resolve(database), backup));
  else if (trouble instanceof NoDatabase) await explained(() => fill(database, backup));
  else kept = await restoreInPlace(database, backup, new BackupFolder(await locate(), backups));
  return { location: await locate(), kept };
}

async function fill(database: string, backup: Prepared): Promise<void> {
  const ledger = await openLedger(database);
  await inBulk(ledger.store, (bulk) => replaceAll(bulk, backup.store)).finally(() => ledger.close());
}

/** The unusable file is moved aside only once the new one is whole. */
async function replaceFile(path: string, backup: Prepared): Promise<string | undefined> {
  if (!existsSync(dirname(path))) throw new StoreError(`The folder of ${path} does not exist.`);
  const isThere = existsSync(path);
  if (isThere && statSync(path).isDirectory()) throw new StoreError(`${path} is a folder, and --db names a file.`);
  if (isThere && (await isOpenElsewhere(path))) throw new StoreError(DAMAGED);
  const next = new BackupFolder(path, dirname(path)).datedPath("restoring");
  await backUp(backup.store, next);
  const aside = await setAside(path);
  await rename(next, path);
  return isThere ? aside : undefined;
}

/** Moves an unusable file out of the way, and says where to. Its log goes with it, or it would spoil the next one. */
export async function setAside(path: string): Promise<string> {
  if (existsSync(path) && (await isOpenElsewhere(path))) throw new StoreError(DAMAGED);
  const aside = new BackupFolder(path, dirname(path)).datedPath("unusable");
  for (const ending of ["", "-wal", "-shm"]) if (existsSync(path + ending)) await rename(path + ending, aside + ending);
  return aside;
}

async function explained<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof OutcomeUnknown) throw new HouseError("restore-unconfirmed", error.message);
    throw new HouseError("restore-failed", `Nothing was restored, and the house is as it was. ${reasonFor(error)}`);
  }
}
