import { MAX_BOOK_ENTRIES, MAX_ENTRIES_AT_ONCE } from "../../protocol/limits.ts";
import type { NewBookEntries, NewBookEntry } from "../../protocol/schemas/league/money.ts";
import type { BookEntries, BookEntry } from "../../protocol/schemas/league/money-views.ts";
import { OF_AN_ACCOUNT } from "../../reports/book.ts";
import { findBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { findTeam, type LeagueState, weekNumbered } from "../leagues/log/state.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { receivedOf } from "./accounts.ts";
import { bookLog, type Entry, findBook, type LeagueBook, type StoredEntry } from "./book-log.ts";
import { keyOf, nameOfHolder } from "./holders.ts";
import { weighPrizesPaid } from "./stakes.ts";
import { invalid } from "./terms.ts";

/** Records all of the entries or none. Sent again under their reference, they are answered as they stand. */
export async function recordEntries(draft: Draft, id: number, given: NewBookEntries): Promise<BookEntries> {
  const found = await findBook(draft, id);
  const { league, book } = found;
  const { reference = null } = given;
  const earlier = book.state.entries.filter((entry) => reference !== null && entry.reference === reference);
  if (earlier.length > 0) {
    if (await isSentAgain(draft, league, given.entries, earlier)) return entriesView(draft, league, earlier);
    const advice = "Look at the book, and reverse what is wrong.";
    throw new HouseError(
      "reference-used",
      `This was recorded already, from entry ${earlier[0]?.id} on, with other figures. ${advice}`,
    );
  }
  const entries: StoredEntry[] = [];
  for (const entry of given.entries) entries.push(await checked(draft, found, entry));
  if (book.state.entries.length + entries.length > MAX_BOOK_ENTRIES)
    throw new HouseError("book-full", `A book holds at most ${MAX_BOOK_ENTRIES} entries.`);
  const { state } = draft.append(bookLog, book, { type: "recorded", reference, entries });
  const after = await findBook(draft, id);
  await checkRepayments(draft, after, entries);
  await weighPrizesPaid(draft, after, entries);
  return entriesView(draft, league, state.entries.slice(-entries.length));
}

/** The date is left out, since by default it is the day of sending. A week may go by its number then, or now. */
async function isSentAgain(
  source: Source,
  league: LeagueState,
  given: readonly NewBookEntry[],
  earlier: readonly Entry[],
): Promise<boolean> {
  if (given.length !== earlier.length) return false;
  for (const [index, { kind, amount, week, bowlerId, teamId = null }] of given.entries()) {
    const entry = earlier[index] as Entry;
    const isSameWeek =
      week === undefined
        ? entry.weekId === null
        : week === entry.weekAsSent || league.weeks[week - 1]?.id === entry.weekId;
    const bowler = bowlerId === undefined ? null : (await findBowler(source, bowlerId)).id;
    const isSameHolder = bowler === entry.bowlerId && teamId === entry.teamId;
    if (kind !== entry.kind || amount !== entry.amount || !isSameWeek || !isSameHolder) return false;
  }
  return true;
}

/** Nobody pays back more than they were paid. */
async function checkRepayments(
  source: Source,
  { league, book }: LeagueBook,
  added: readonly StoredEntry[],
): Promise<void> {
  for (const repayment of added.filter(({ kind }) => kind === "repayment")) {
    if (receivedOf(book.state.entries.filter((entry) => keyOf(entry) === keyOf(repayment))) >= 0) continue;
    throw invalid(`${await nameOfHolder(source, league, repayment)} has not been paid that much in prizes.`);
  }
}

async function checked(draft: Draft, { league, book }: LeagueBook, entry: NewBookEntry): Promise<StoredEntry> {
  const { kind, amount, week, date = dayOf(draft.now), note = "" } = entry;
  const named = [entry.bowlerId, entry.teamId].filter((id) => id !== undefined).length;
  if (OF_AN_ACCOUNT.includes(kind) && named !== 1)
    throw invalid(`A ${kind} names one bowler, or a team for its vacancies.`);
  if (!OF_AN_ACCOUNT.includes(kind) && named > 0)
    throw invalid(`An entry of ${kind} is the league's own. Say in its note whom it concerns.`);
  if (kind === "count" && week === undefined) throw invalid("A count of the cash needs its week.");
  if (kind !== "count" && amount === 0) throw invalid("An entry needs an amount above zero.");

  const bowlerId = entry.bowlerId === undefined ? null : (await findBowler(draft, entry.bowlerId)).id;
  if (bowlerId !== null && !league.bowlers.has(bowlerId) && !book.state.bowlers.has(bowlerId))
    throw invalid(`${await nameOfBowler(draft, bowlerId)} is not in ${league.name}.`);
  const teamId = entry.teamId === undefined ? null : findTeam(league, entry.teamId).id;
  const weekId = week === undefined ? null : weekNumbered(league, week).id;
  return { kind, amount, date, weekId, bowlerId, teamId, note: note.trim(), ...(week && { weekAsSent: week }) };
}

/** The entry stays in the book, and no longer counts. */
export async function reverseEntry(draft: Draft, id: number, entryId: number, note = ""): Promise<BookEntries> {
  const { league, book } = await findBook(draft, id);
  const entry = book.state.entries[entryId - 1];
  if (!entry) throw new HouseError("entry-not-found", `The book has no entry ${entryId}.`);
  if (entry.reversal)
    throw new HouseError("entry-reversed", `Entry ${entryId} was reversed on ${entry.reversal.date}.`);
  const event = { type: "reversed", entry: entryId, date: dayOf(draft.now), note: note.trim() } as const;
  return entriesView(draft, league, draft.append(bookLog, book, event).state.entries.slice(entryId - 1, entryId));
}

export async function entriesView(
  source: Source,
  league: LeagueState,
  entries: readonly Entry[],
): Promise<BookEntries> {
  const numbers = new Map<number | null, number>(league.weeks.map(({ id, number }) => [id, number]));
  const shown: BookEntry[] = [];
  const pacer = new Pacer();
  for (const { reference: _reference, weekAsSent: _sent, weekId, ...entry } of entries) {
    const name = OF_AN_ACCOUNT.includes(entry.kind) ? await nameOfHolder(source, league, entry) : null;
    shown.push({ ...entry, week: numbers.get(weekId) ?? null, name });
    if (entries.length > MAX_ENTRIES_AT_ONCE) await pacer.letOthersRun();
  }
  return { entries: shown };
}
