import type { Source } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";
import { type Accounts, accountsOf, amountOf, dueBy, receivedOf, type Sheet } from "./accounts.ts";
import { findBook } from "./book-log.ts";
import { sharesOf, totalWon } from "./shares.ts";

export interface DatedAccounts extends Accounts {
  readonly today: string;
}

/** A league's accounts as they stand on a day. */
export const accountsOn = projection(
  "accounts",
  async (source: Source, id: number, today: string): Promise<DatedAccounts> => {
    const found = await findBook(source, id);
    const dues = await accountsOf(source, found, dueBy(found.league, today));
    return { today, ...(await withOverpaidPrizes(dues)) };
  },
);

/** A correction may leave somebody with more of a prize than they have won. They then owe the rest. */
async function withOverpaidPrizes(accounts: Accounts): Promise<Accounts> {
  if (amountOf(accounts.book.state.entries, "prize") === 0) return accounts;
  const { ofBowlers } = await sharesOf(accounts);
  const sheets = new Map<string, Sheet>();
  for (const [key, { account, charges, entries }] of accounts.sheets) {
    const overpaidPrize = Math.max(0, receivedOf(entries) - totalWon(ofBowlers.get(account.bowlerId)));
    sheets.set(key, { account: { ...account, overpaidPrize, owes: account.owes + overpaidPrize }, charges, entries });
  }
  return { ...accounts, sheets };
}
