import { sum } from "../../competition/numbers.ts";
import { isOwing, totalOf } from "../../league/money/dues.ts";
import { allottedBy, type PrizeList, proposePrizes } from "../../league/money/prize-list.ts";
import type { ProposalQuery } from "../../protocol/schemas/league/money.ts";
import type { Book, PublishedPrizes, Statement } from "../../protocol/schemas/league/money-views.ts";
import { KIND_NAMES } from "../../reports/book.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import { weekNumbered } from "../leagues/log/state.ts";
import { etagOf, type Source } from "../ledger/log.ts";
import { type Accounts, amountOf, receivedOf, type Sheet } from "./accounts.ts";
import { bookLog, editedVersionOf } from "./book-log.ts";
import { nightAtHand } from "./collection.ts";
import type { DatedAccounts } from "./dated-accounts.ts";
import { keyOf } from "./holders.ts";
import { sizesOfTables } from "./prize-tables.ts";

export function bookView(accounts: DatedAccounts): Book {
  const { league, book, terms, nights, sheets } = accounts;
  return {
    league: league.name,
    etag: etagOf(editedVersionOf(book)),
    terms,
    week: nights.findLast(({ isDue }) => isDue)?.week ?? 0,
    night: nightAtHand(accounts, accounts.today),
    over: isOver(accounts),
    accounts: Array.from(sheets.values(), ({ account }) => account),
    totals: totalsOf(accounts),
    budget: budgetOf(accounts),
    prizes: book.state.prizes,
    tables: sizesOfTables(league),
  };
}

const isOver = ({ nights }: Accounts): boolean => nights.every(({ isDue }) => isDue);

function totalsOf({ book, charges }: Accounts): Book["totals"] {
  const { entries } = book.state;
  const soFar = charges.filter(({ isDue }) => isDue);
  return {
    payments: amountOf(entries, "payment"),
    income: amountOf(entries, "income"),
    refunds: amountOf(entries, "refund"),
    lineage: amountOf(entries, "lineage"),
    expenses: amountOf(entries, "expense"),
    prizes: receivedOf(entries),
    balance:
      amountOf(entries, "payment", "income", "repayment") - amountOf(entries, "refund", "lineage", "expense", "prize"),
    lineageOwed: totalOf(soFar, "lineage") - amountOf(entries, "lineage"),
  };
}

export function budgetOf(accounts: Accounts): Book["budget"] {
  const { league, book, charges, sheets } = accounts;
  const { entries, terms, prizes } = book.state;
  const fees = totalOf(charges, "fee") - sum(Array.from(sheets.values(), ({ account }) => account.waived));
  // What has not come by the end of the season cannot be paid out.
  const otherIncome = Math.max(amountOf(entries, "income"), isOver(accounts) ? 0 : terms.expectedIncome);
  const lineage = Math.max(amountOf(entries, "lineage"), totalOf(charges, "lineage"));
  const expenses = Math.max(amountOf(entries, "expense"), totalOf(charges, "expenses") + terms.expectedExpenses);
  const fund = fees + otherIncome - lineage - expenses;

  const allotted = allottedBy(prizes, sizesOfTables(league));
  return { fees, otherIncome, income: fees + otherIncome, lineage, expenses, fund, allotted, left: fund - allotted };
}

/** Pays each segment if the season has them, and each division if every team is in one. */
export function proposalOf(accounts: Accounts, { by = "place", specialsPercent = 10 }: ProposalQuery): PrizeList {
  const { league, book } = accounts;
  const all = sizesOfTables(league);
  const isSplit = all.some(({ segment }) => segment !== null);
  const isDivided = [...league.rosters.keys()].every((id) => league.divisions.has(id));
  const tables = all.filter(
    ({ segment, division }) => (segment !== null) === isSplit && (division !== null) === isDivided,
  );
  const { currency } = book.state.terms;
  const fund = Math.max(0, budgetOf(accounts).fund);
  const hasHandicaps = league.rules.base !== null && !league.rules.teamDifference;
  const { minGames, ...kept } = book.state.prizes;
  return {
    ...kept,
    ...(minGames ? { minGames } : {}),
    ...proposePrizes({ fund, currency, by, specialsPercent, hasHandicaps, tables }),
  };
}

export async function findSheet(source: Source, { sheets, league }: Accounts, bowlerId: number): Promise<Sheet> {
  const sheet = sheets.get(keyOf({ bowlerId: (await findBowler(source, bowlerId)).id, teamId: null }));
  if (!sheet) throw new HouseError("bowler-not-found", `Bowler ${bowlerId} is not in ${league.name}.`);
  return sheet;
}

export function statementOf({ league }: Accounts, { account, charges, entries }: Sheet): Statement {
  const items: Omit<Statement["lines"][number], "owes">[] = [];
  for (const { week, fee, isDue } of charges.filter(isOwing)) {
    const what = `Week ${week}${isDue ? "" : ", in advance"}`;
    items.push({ date: weekNumbered(league, week).date, week, what, amount: fee });
  }
  for (const entry of entries.filter(({ kind }) => kind !== "prize" && kind !== "repayment")) {
    const { kind, date, weekId, note, reversal } = entry;
    const amount = kind === "refund" ? entry.amount : -entry.amount;
    const week = league.weeks.find(({ id }) => id === weekId)?.number ?? null;
    const named = (what: string, remark: string): string => noted(week ? `${what}, week ${week}` : what, remark);
    items.push({ date, week, what: named(KIND_NAMES[kind], note), amount });
    if (reversal)
      items.push({
        date: reversal.date,
        week,
        what: named(`${KIND_NAMES[kind]} reversed`, reversal.note),
        amount: -amount,
      });
  }
  // Weeks without dates come first.
  items.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  const unusedWaiver = amountOf(entries, "waiver") - account.waived;
  if (unusedWaiver > 0) items.push({ date: null, week: null, what: "Waived, and never owed", amount: unusedWaiver });
  if (account.overpaidPrize > 0)
    items.push({ date: null, week: null, what: "Prize paid beyond what was won", amount: account.overpaidPrize });

  const lines: Statement["lines"][number][] = [];
  let owes = 0;
  for (const item of items) {
    owes += item.amount;
    lines.push({ ...item, owes });
  }
  return { account, lines };
}

const noted = (what: string, note: string): string => (note ? `${what}: ${note}` : what);

/** A list that is not published looks the same as no book at all. */
export async function publishedPrizes(source: Source, id: number): Promise<PublishedPrizes> {
  const { name } = (await findLeague(source, id)).state;
  const book = (await source.get(bookLog, id))?.state;
  return {
    league: name,
    published: book?.prizes.published ? { currency: book.terms.currency, prizes: book.prizes } : null,
  };
}
