import { openStore } from "../store/open.ts";
import { Ledger } from "./ledger/ledger.ts";

export { StoreError } from "../store/store.ts";

export async function openLedger(database: string): Promise<Ledger> {
  return new Ledger(await openStore(database));
}
