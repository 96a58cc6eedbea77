import type { Ledger } from "../house/ledger/ledger.ts";

export interface DatabaseFlag {
  readonly db: string;
}

/** Opens the house for one piece of work. Only an import may find no database there yet. */
export async function withLedger<T>(
  { db }: DatabaseFlag,
  work: (ledger: Ledger) => Promise<T>,
  { mustExist = true } = {},
): Promise<T> {
  const { openLedger } = await import("../house/open.ts");
  const ledger = await openLedger(db, { mustExist });
  try {
    return await work(ledger);
  } finally {
    await ledger.close();
  }
}
