import { unitOf } from "../../competition/currency.ts";
import { isOwing, totalOf } from "../../league/money/dues.ts";
import { allottedBy, type PrizeList, proposePrizes } from "../../league/money/prize-list.ts";
import type { ProposalQuery } from "../../protocol/schemas/money.ts";
import type { Book, Collection, PublishedPrizes, Statement } from "../../protocol/schemas/money-views.ts";
import { KIND_NAMES } from "../../reports/book.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import { type Week, weekNumbered } from "../leagues/log/state.ts";
import { etagOf, type Source } from "../ledger/log.ts";
import { type Accounts, accountsOf, amountOf, keyOf, type Sheet } from "./accounts.ts";
import { bookLog, editedVersionOf, type LeagueBook } from "./book-log.ts";
import { sizesOfTables } from "./prize-tables.ts";

export function bookView(accounts: Accounts): Book {
  const { league, book, terms, nights, sheets } = accounts;
  return {
    league: league.name,
    etag: etagOf(editedVersionOf(book)),
    terms,
    week: nights.findLast(({ isDue }) => isDue)?.week ?? 0,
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
    prizes: amountOf(entries, "prize"),
    balance: amountOf(entries, "payment", "income") - amountOf(entries, "refund", "lineage", "expense", "prize"),
    lineageOwed: totalOf(soFar, "lineage") - amountOf(entries, "lineage"),
  };
}

export function budgetOf(accounts: Accounts): Book["budget"] {
  const { league, book, charges } = accounts;
  const { entries, terms, prizes } = book.state;
  const fees = totalOf(charges, "fee") - amountOf(entries, "waiver");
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
  const { tables: all, budget } = bookView(accounts);
  const isSplit = all.some(({ segment }) => segment !== null);
  const isDivided = [...league.rosters.keys()].every((id) => league.divisions.has(id));
  const tables = all.filter(
    ({ segment, division }) => (segment !== null) === isSplit && (division !== null) === isDivided,
  );
  const unit = unitOf(book.state.terms.currency);
  return {
    ...book.state.prizes,
    ...proposePrizes({ fund: Math.max(0, budget.fund), unit, by, specialsPercent, tables }),
  };
}

export async function collectionOf(source: Source, found: LeagueBook, number: number): Promise<Collection> {
  const night = weekNumbered(found.league, number);
  const comesBy = ({ date, number: other }: Week): boolean =>
    date && night.date ? date <= night.date : other <= number;
  const { sheets, charges } = await accountsOf(source, found, comesBy);
  const isTonight = ({ weekId }: { readonly weekId: number | null }): boolean => weekId === night.id;

  const lines: Collection["lines"][number][] = [];
  for (const { account, ...sheet } of sheets.values()) {
    const { bowlerId, teamId, name, team, owes, pastLimit } = account;
    const tonights = sheet.charges.filter(({ week }) => week === number);
    const paid = amountOf(sheet.entries.filter(isTonight), "payment");
    const fee = totalOf(tonights, "fee");
    if (fee > 0 || paid > 0 || owes > 0) lines.push({ bowlerId, teamId, name, team, fee, paid, owes, pastLimit });
  }

  const entries = found.book.state.entries.filter(isTonight);
  const taken = amountOf(entries, "payment", "income");
  const paidOut = amountOf(entries, "refund", "expense", "prize");
  const counted = entries.findLast(({ kind, reversal }) => kind === "count" && !reversal)?.amount ?? null;
  const difference = counted === null ? null : counted - (taken - paidOut);
  const lineageDue = totalOf(
    charges.filter(({ week }) => week === number),
    "lineage",
  );
  const lineagePaid = amountOf(entries, "lineage");
  const toBank = taken - paidOut - (lineagePaid > 0 ? lineagePaid : lineageDue);
  return {
    week: number,
    date: night.date,
    lines,
    taken,
    paidOut,
    counted,
    difference,
    lineageDue,
    lineagePaid,
    toBank,
  };
}

export async function findSheet(source: Source, { sheets, league }: Accounts, bowlerId: number): Promise<Sheet> {
  const sheet = sheets.get(keyOf({ bowlerId: (await findBowler(source, bowlerId)).id, teamId: null }));
  if (!sheet) throw new HouseError("bowler-not-found", `Bowler ${bowlerId} is not in ${league.name}.`);
  return sheet;
}

export function statementOf({ league }: Accounts, { account, charges, entries }: Sheet): Statement {
  const items: { date: string | null; what: string; amount: number }[] = [];
  for (const { week, fee, isDue } of charges.filter(isOwing))
    items.push({
      date: weekNumbered(league, week).date,
      what: `Week ${week}${isDue ? "" : ", in advance"}`,
      amount: fee,
    });
  for (const entry of entries.filter(({ kind }) => kind !== "prize")) {
    const { kind, date, note, reversal } = entry;
    const amount = kind === "refund" ? entry.amount : -entry.amount;
    items.push({ date, what: noted(KIND_NAMES[kind], note), amount });
    if (reversal)
      items.push({ date: reversal.date, what: noted(`${KIND_NAMES[kind]} reversed`, reversal.note), amount: -amount });
  }
  // Weeks without dates come first.
  items.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));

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
