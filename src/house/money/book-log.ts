import Type from "typebox";
import type { FeeTerms } from "../../league/money/dues.ts";
import { NO_PRIZES, type PrizeList } from "../../league/money/prize-list.ts";
import { MAX_BOOK_ENTRIES } from "../../protocol/limits.ts";
import { followingMerges, type MergingLog } from "../competitions/merges.ts";
import { HouseError } from "../errors.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import type { LeagueState } from "../leagues/log/state.ts";
import type { Snapshot, Source, Version } from "../ledger/log.ts";
import { BowlerId, eventOf, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";
import { type KeptTerms, numberedAsToday } from "./fee-weeks.ts";

// A league's money is a log of its own, under the league's id. The league's views, history, tags and public news all
// come from the league's log, so no amount can reach them.

const StoredEntry = Shape({
  kind: Type.Enum(["payment", "refund", "waiver", "prize", "repayment", "income", "expense", "lineage", "count"]),
  amount: Whole,
  date: Text,
  weekId: OrNull(Id),
  /** The number that its week had then, which is what its sender would send again. */
  weekAsSent: Optional(Id),
  bowlerId: OrNull(BowlerId),
  teamId: OrNull(Id),
  note: Text,
});
export type StoredEntry = Type.Static<typeof StoredEntry>;

const StoredTerms = Shape({
  currency: Text,
  fees: List(
    Shape({
      fromWeek: Id,
      fromWeekId: Optional(Id),
      fee: Whole,
      lineage: Whole,
      expenses: Whole,
      vacancyFee: Whole,
      vacancyLineage: Whole,
    }),
  ),
  advance: OrNull(Shape({ lastWeeks: Id, byWeek: Id })),
  arrearsWeeks: OrNull(Whole),
  reservesPay: Flag,
  expectedIncome: Whole,
  expectedExpenses: Whole,
});

const StoredPrizes = Shape({
  teams: List(
    Shape({ segment: OrNull(Id), division: OrNull(Text), places: List(Whole), base: Whole, pointsPool: Whole }),
  ),
  specials: List(
    Shape({
      of: Type.Enum(["bowlers", "teams"]),
      feat: Type.Enum(["scratchSeries", "scratchGame", "handicapSeries", "handicapGame", "average", "mostImproved"]),
      category: OrNull(Text),
      places: List(Whole),
    }),
  ),
  /** Null is the usual number. Format 2 has none, and asked for no more games than the league did. */
  minGames: Optional(OrNull(Whole)),
  oneSpecialEach: Flag,
  rounding: Type.Enum(["cent", "up", "down"]),
  published: Flag,
});

export const BookEvent = Type.Union([
  eventOf("terms-set", { terms: StoredTerms }),
  eventOf("prizes-set", { prizes: StoredPrizes }),
  eventOf("recorded", { reference: OrNull(Text), entries: List(StoredEntry) }),
  eventOf("reversed", { entry: Id, date: Text, note: Text }),
  /** A merge was undone, and these belong to the other of the two. */
  eventOf("reassigned", { entries: List(Id), bowlerId: BowlerId }),
]);
export type BookEvent = Type.Static<typeof BookEvent>;

export interface Entry extends StoredEntry {
  /** Its place in the book, from 1. */
  readonly id: number;
  readonly reference: string | null;
  readonly reversal: { readonly date: string; readonly note: string } | null;
}

export interface BookState {
  readonly terms: KeptTerms;
  readonly prizes: PrizeList;
  /** When the terms or the prizes were last set. */
  readonly lastEdit: Omit<Version, "id">;
  readonly entries: readonly Entry[];
  /** Those whom an entry names. */
  readonly bowlers: ReadonlySet<number>;
}

function evolve(book: BookState | undefined, event: BookEvent, version: number, changedAt: number): BookState {
  const lastEdit = { version, changedAt };
  if (event.type === "terms-set")
    return { prizes: NO_PRIZES, entries: [], bowlers: new Set(), ...book, terms: event.terms, lastEdit };
  if (!book) throw new Error("A book begins with its terms.");
  if (event.type === "prizes-set") {
    const { minGames = 0, ...list } = event.prizes;
    return { ...book, prizes: minGames === null ? list : { minGames, ...list }, lastEdit };
  }
  if (event.type === "reversed") {
    const reversal = { date: event.date, note: event.note };
    return {
      ...book,
      entries: book.entries.map((entry) => (entry.id === event.entry ? { ...entry, reversal } : entry)),
    };
  }
  if (event.type === "reassigned") {
    const { bowlerId } = event;
    const moved = new Set(event.entries);
    const entries = book.entries.map((entry) => (moved.has(entry.id) ? { ...entry, bowlerId } : entry));
    return { ...book, entries, bowlers: new Set([...book.bowlers, bowlerId]) };
  }
  const { reference } = event;
  const first = book.entries.length + 1;
  // With the spread first, V8 would give each entry a shape of its own, and it would take five times the room.
  const added = event.entries.map((entry, index) => ({ id: first + index, reference, reversal: null, ...entry }));
  const newcomers = added.flatMap(({ bowlerId }) => bowlerId ?? []).filter((id) => !book.bowlers.has(id));
  const bowlers = newcomers.length > 0 ? new Set([...book.bowlers, ...newcomers]) : book.bowlers;
  return { ...book, entries: book.entries.concat(added), bowlers };
}

const listOf = (bowlerId: number): string => `books:bowler:${bowlerId}`;

export const bookLog: MergingLog<BookState, BookEvent> = followingMerges(BookEvent, {
  name: "book",
  apply: evolve,
  lists: ({ bowlers }) => Array.from(bowlers, listOf),
  claims: () => [],
  capacity: 2 * MAX_BOOK_ENTRIES,
  weight: ({ entries }) => 1 + entries.length,
  longFrom: 200,
  listOf,
  bowlersOf: ({ bowlers }) => bowlers,
});

/** The version against which the fees and the prize list are edited. Entries do not change it. */
export const editedVersionOf = ({ id, state }: Snapshot<BookState>): Version => ({ id, ...state.lastEdit });

/** A book, and the league that it is kept for. */
export interface LeagueBook {
  readonly league: LeagueState;
  readonly book: Snapshot<BookState>;
  /** With the numbers that the weeks have today. */
  readonly terms: FeeTerms;
  /** Of the two logs together. A settlement rests on the scores as much as on the entries. */
  readonly version: Version;
}

export async function findBook(source: Source, id: number): Promise<LeagueBook> {
  const { state: league, ...ofLeague } = await findLeague(source, id);
  const book = await source.get(bookLog, id);
  if (!book) throw new HouseError("book-not-found", `${league.name} keeps no money. Set its fees to open a book.`);
  const version = {
    id,
    version: book.version + ofLeague.version,
    changedAt: Math.max(book.changedAt, ofLeague.changedAt),
  };
  return { league, book, terms: numberedAsToday(league, book.state.terms), version };
}
