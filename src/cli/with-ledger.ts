import { constants } from "node:os";
import type { Ledger } from "../house/ledger/ledger.ts";
import { adoptZone } from "../house/time-zone.ts";
import type { Store } from "../store/store.ts";

export interface DatabaseFlag {
  readonly db: string;
}

/** Opens the house for one change, which upgrades an old database. Only an import may find no database there yet. */
export async function withLedger<T>(
  { db }: DatabaseFlag,
  work: (ledger: Ledger) => Promise<T>,
  { mustExist = true } = {},
): Promise<T> {
  const { openLedger } = await import("../house/open.ts");
  const ledger = await openLedger(db, { mustExist, backups: process.env.PINFALL_BACKUPS, tell: console.error });
  return inHouseZone(ledger, work).finally(() => ledger.close());
}

/** Opens the database only to read it, in whatever format it has. */
export async function withStoreAsItIs<T>({ db }: DatabaseFlag, work: (store: Store) => Promise<T>): Promise<T> {
  tidyUpOnSignals();
  return (await import("../house/open.ts")).readAsItIs(db, work);
}

/** Opens a passing copy of the house in today's format, so that neither the work nor an upgrade touches the real one. */
export async function withStandIn<T>(
  { db }: DatabaseFlag,
  work: (ledger: Ledger) => Promise<T>,
  { mustExist = true } = {},
): Promise<T> {
  tidyUpOnSignals();
  return (await import("../house/open.ts")).tryOnCopy(db, (ledger) => inHouseZone(ledger, work), { mustExist });
}

/** So that a command dates a game as the server would. */
async function inHouseZone<T>(ledger: Ledger, work: (ledger: Ledger) => Promise<T>): Promise<T> {
  const { storedSettings } = await import("../house/settings/settings-log.ts");
  adoptZone((await storedSettings(await ledger.read())).timeZone);
  return work(ledger);
}

/** Left to itself, a signal ends the process without the exit event, on which an unfinished copy is removed. */
export function tidyUpOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
