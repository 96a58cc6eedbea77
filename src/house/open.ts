import { openStore } from "../store/open.ts";
import { Ledger } from "./ledger/ledger.ts";

export { type Receipt, StoreError } from "../store/store.ts";

/** With `mustExist`, a mistyped path is an error and not a new, empty house. */
export async function openLedger(database: string, { mustExist = false } = {}): Promise<Ledger> {
  return new Ledger(await openStore(database, mustExist));
}
