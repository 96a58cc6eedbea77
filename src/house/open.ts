import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isPostgres, openAsItIs, openStore } from "../store/open.ts";
import { NoDatabase, type Store } from "../store/store.ts";
import { keepBeforeUpgrade } from "./backups/before-upgrade.ts";
import { Ledger } from "./ledger/ledger.ts";
import { backUp } from "./transfer/backup.ts";
import { withScratchFolder } from "./transfer/scratch-folder.ts";
import { finishUpgrade } from "./upgrade.ts";

export { OutcomeUnknown, StoreError } from "../store/store.ts";

interface OpenOptions {
  /** A mistyped path is then an error, and not a new, empty house. */
  readonly mustExist?: boolean;
  /** The folder of backups, if it is not the usual one. */
  readonly backups?: string | undefined;
  /** Hears where an old database was kept before its upgrade. */
  readonly tell?: (sentence: string) => void;
}

/** Opens the house for writing. An old database is upgraded, but only once a copy of it is safe. */
export async function openLedger(database: string, { mustExist, backups, tell }: OpenOptions = {}): Promise<Ledger> {
  if (mustExist) await (await openAsItIs(database)).close();
  const store = await openStore(database, async (format) => {
    const path = await readAsItIs(database, (old) => keepBeforeUpgrade(old, format, backups));
    tell?.(`The database had format ${format}. A copy from before its upgrade is kept at ${path}`);
  });
  return ledgerOn(store);
}

/** Whether a database has been made yet, however fit it is for use. */
export async function isThere(database: string): Promise<boolean> {
  if (!isPostgres(database)) return existsSync(database);
  return readAsItIs(database, async () => true).catch((error: unknown) => {
    if (error instanceof NoDatabase) return false;
    throw error;
  });
}

export async function readAsItIs<T>(database: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openAsItIs(database);
  return work(store).finally(() => store.close());
}

/** Runs `work` on an upgraded copy of the house, which is then thrown away. */
export function tryOnCopy<T>(
  database: string,
  work: (ledger: Ledger) => Promise<T>,
  { mustExist }: Pick<OpenOptions, "mustExist">,
): Promise<T> {
  return withScratchFolder(join(tmpdir(), "pinfall-copy-"), async (folder) => {
    const copy = join(folder, "pinfall.db");
    try {
      await readAsItIs(database, (store) => backUp(store, copy));
    } catch (error) {
      if (mustExist || !(error instanceof NoDatabase)) throw error;
    }
    const ledger = await ledgerOn(await openStore(copy));
    return work(ledger).finally(() => ledger.close());
  });
}

async function ledgerOn(store: Store): Promise<Ledger> {
  try {
    await finishUpgrade(store);
  } catch (error) {
    await store.close();
    throw error;
  }
  return new Ledger(store);
}
