import { accountsOn } from "../../src/house/money/dated-accounts.ts";
import { entriesView, recordEntries } from "../../src/house/money/entries.ts";
import { payoutsOf } from "../../src/house/money/payouts.ts";
import { setPrizes, setTerms } from "../../src/house/money/terms.ts";
import { bookView } from "../../src/house/money/views.ts";
import { NO_PRIZES } from "../../src/league/money/prize-list.ts";
import { typed } from "./given.ts";

// Steps for `given` that keep the first league's book.

export const TWELVE = { fee: 1200, lineage: 800, expenses: 35 };
export const terms = (more) => (draft) => setTerms(draft, 1, { currency: "USD", fees: [TWELVE], ...more });
export const recorded = (entries, reference) => (draft) => recordEntries(draft, 1, { entries, reference });
export const paid = (bowlerId, amount, reference) =>
  recorded([{ kind: "payment", bowlerId, amount, week: 1 }], reference);
export const prizes = (list) => (draft) => setPrizes(draft, 1, { ...NO_PRIZES, ...list });
export const table = (more) => ({ segment: null, division: null, places: [], base: 0, pointsPool: 0, ...more });
export const REDS_WIN = [typed(1, 1, ["Ann", 220], ["Ben", 200]), typed(1, 2, ["Cy", 150], ["Dee", 150])];

export const night = (week, reds, blues) => [
  typed(week, 1, ["Ann", reds], ["Ben", reds]),
  typed(week, 2, ["Cy", blues], ["Dee", blues]),
];

/** What the treasurer would be asked before a command. Nothing of it is kept. */
export const askedBefore = ({ draft }, command) =>
  draft.suppose(async (supposed) => {
    await command(supposed);
    return [...supposed.atStake].join(" ");
  });

export async function read({ draft }, today = "2026-01-01") {
  const accounts = await accountsOn(draft, 1, today);
  const book = bookView(accounts);
  const payouts = await payoutsOf(accounts);
  const each = (rows) => (part) => Object.fromEntries(rows.map((row) => [row.name, row[part]]));
  const { entries } = await entriesView(draft, accounts.league, accounts.book.state.entries);
  const payout = each(payouts.teams.flatMap(({ bowlers }) => bowlers));
  return { accounts, book, payouts, entries, account: each(book.accounts), payout };
}
