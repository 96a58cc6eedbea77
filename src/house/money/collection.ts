import { totalOf } from "../../league/money/dues.ts";
import type { Collection } from "../../protocol/schemas/league/money-views.ts";
import { type LeagueState, type Week, weekNumbered } from "../leagues/log/state.ts";
import { isComplete, latestWeekOf } from "../leagues/reading/progress.ts";
import type { Source } from "../ledger/log.ts";
import { type Accounts, accountsOf, amountOf } from "./accounts.ts";
import type { Entry, LeagueBook } from "./book-log.ts";
import { keyOf } from "./holders.ts";

// One night's money.

const comesBy = (night: Week, { date, number }: Week): boolean =>
  date && night.date ? date <= night.date : number <= night.number;

export async function collectionOf(source: Source, found: LeagueBook, number: number): Promise<Collection> {
  const night = weekNumbered(found.league, number);
  const soFar = entriesBy(night, found.league, found.book.state.entries);
  const { sheets, charges } = await accountsOf(source, found, (week) => comesBy(night, week), soFar);
  const isTonight = ({ weekId }: Entry): boolean => weekId === night.id;
  const since = new Map<string, number>();
  const upToTonight = new Set(soFar);
  for (const entry of found.book.state.entries.filter((entry) => isPayment(entry) && !upToTonight.has(entry)))
    since.set(keyOf(entry), (since.get(keyOf(entry)) ?? 0) + entry.amount);

  const lines: Collection["lines"][number][] = [];
  for (const { account, ...sheet } of sheets.values()) {
    const { bowlerId, teamId, name, team, owes, pastLimit } = account;
    const tonights = sheet.charges.filter(({ week }) => week === number);
    const paid = amountOf(sheet.entries.filter(isTonight), "payment");
    const fee = totalOf(tonights, "fee");
    const paidSince = since.get(keyOf(account)) ?? 0;
    if (fee > 0 || paid > 0 || owes > 0)
      lines.push({ bowlerId, teamId, name, team, fee, paid, owes, paidSince, pastLimit });
  }

  const entries = soFar.filter(isTonight);
  const taken = amountOf(entries, "payment", "income", "repayment");
  const paidOut = amountOf(entries, "refund", "expense", "prize");
  const counted = entries.findLast(({ kind, reversal }) => kind === "count" && !reversal)?.amount ?? null;
  const difference = counted === null ? null : counted - (taken - paidOut);
  const tonights = charges.filter(({ week }) => week === number);
  const lineageDue = totalOf(tonights, "lineage");
  const lineagePaid = amountOf(entries, "lineage");
  const toBank = (counted ?? taken - paidOut) - (lineagePaid > 0 ? lineagePaid : lineageDue);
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

/**
 * The entries of a night and of those before it. One that is in no night's cash counts if it came before the next
 * night: by its date or, where nights have none, by its place in the book.
 */
function entriesBy(night: Week, { weeks }: LeagueState, entries: readonly Entry[]): Entry[] {
  const byId = new Map<number | null, Week>(weeks.map((week) => [week.id, week]));
  const later = weeks.filter((week) => !comesBy(night, week));
  const [nextDay] = later.flatMap(({ date }) => date ?? []).sort();
  const soFar: Entry[] = [];
  let hasMovedOn = false;
  for (const entry of entries) {
    const week = byId.get(entry.weekId);
    if (week && !comesBy(night, week)) hasMovedOn = true;
    else if (week || (nextDay ? entry.date < nextDay : !hasMovedOn)) soFar.push(entry);
  }
  return soFar;
}

/**
 * The night that a treasurer is at: the latest that is due, unless it was bowled ahead. Where nights have no dates, it
 * is the latest with scores or payments, until its money is in.
 */
export function nightAtHand(accounts: Accounts, today: string): number {
  const { league, book, nights } = accounts;
  const paidIn = new Set(book.state.entries.filter(isPayment).map(({ weekId }) => weekId));
  const sheetWeek = latestWeekOf(league);
  let latest: Week | undefined;
  for (const { week: number, isDue } of nights) {
    const week = weekNumbered(league, number);
    const isBowledAhead = number > sheetWeek && (week.date === null || week.date > today);
    const hasCome = (isDue && !isBowledAhead) || (week.date === null && paidIn.has(week.id));
    if (hasCome && (!latest || comesBy(week, latest))) latest = week;
  }
  if (!latest) return nights[0]?.week ?? 1;
  const { number, date } = latest;
  const next = nights.find(({ week }) => week > number);
  return next && date === null && isCollected(accounts, latest, today) ? next.week : number;
}

const isPayment = ({ kind, reversal }: Entry): boolean => kind === "payment" && !reversal;

/** Its payments were made on an earlier day, or it is bowled and has the count of its cash or every team's envelope. */
function isCollected({ league, book, sheets }: Accounts, week: Week, today: string): boolean {
  const isOfWeek = ({ weekId, reversal }: Entry): boolean => weekId === week.id && !reversal;
  const entries = book.state.entries.filter(isOfWeek);
  if (week.number <= league.start.week) return true;
  if (entries.some(isPayment) && entries.every(({ date }) => date < today)) return true;
  const charged = new Set<number | null>();
  const paid = new Set<number | null>();
  for (const { account, charges, entries } of sheets.values()) {
    if (charges.some((charge) => charge.week === week.number)) charged.add(account.teamId);
    if (entries.some((entry) => isOfWeek(entry) && isPayment(entry))) paid.add(account.teamId);
  }
  const isCounted = entries.some(({ kind }) => kind === "count");
  return (isCounted || [...charged].every((teamId) => paid.has(teamId))) && isComplete(league, week);
}
