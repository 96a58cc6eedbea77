import { openStore } from "../store/open.ts";
import { Ledger } from "./ledger/ledger.ts";
import { finishUpgrade } from "./upgrade.ts";

export { OutcomeUnknown, type Receipt, StoreError } from "../store/store.ts";

/** With `mustExist`, a mistyped path is an error and not a new, empty house. */
export async function openLedger(database: string, { mustExist = false } = {}): Promise<Ledger> {
  const store = await openStore(database, mustExist);
  try {
    await finishUpgrade(store);
  } catch (error) {
    await store.close();
    throw error;
  }
  return new Ledger(store);
}
