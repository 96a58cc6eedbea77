import { formatMoney } from "../../competition/currency.ts";
import { sum } from "../../competition/numbers.ts";
import { counted } from "../../reports/words.ts";
import type { Thing } from "../bin/bin-log.ts";
import type { BeforeMerge } from "../bowlers/bowler-log.ts";
import { type Half, type Halves, otherOf, type Parting } from "../bowlers/parting.ts";
import { leagueLists, leagueLog } from "../leagues/log/league-log.ts";
import type { InForce, LeagueState } from "../leagues/log/state.ts";
import type { Draft } from "../ledger/draft.ts";
import { binnedList, type Source } from "../ledger/log.ts";
import { bookLog, type Entry, findBook } from "./book-log.ts";

// Dues follow from rosters. So when a merge is undone, what was paid goes to whichever of the two has the roster place.

type BookBefore = BeforeMerge["books"][number];

/** How the books stand in the leagues of a bowler who is about to be merged. */
export async function booksBefore(source: Source, halves: Halves): Promise<BookBefore[]> {
  const list = leagueLists.bowler(halves[0].id);
  const books: BookBefore[] = [];
  for (const id of [...(await source.listed(list)), ...(await source.listed(binnedList(list)))]) {
    const book = await source.getEvenIfBinned(bookLog, id);
    const league = book && (await source.getEvenIfBinned(leagueLog, id));
    if (!league) continue;
    const onRosters = onRostersOf(league.state.weeks, halves).map((half) => half.id);
    books.push({ id, entries: book.state.entries.length, bowlerIds: onRosters });
  }
  return books;
}

function onRostersOf(weeks: readonly InForce[], halves: Halves): Half[] {
  const rosters = new Set(weeks.flatMap((week) => [...week.rosters.values()]));
  const members = new Set([...rosters].flat());
  return halves.filter(({ ids }) => ids.some((id) => members.has(id)));
}

/** Says what it moves as being at stake, and gives in sentences what could be either's. */
export async function partPayments(draft: Draft, parting: Parting, only?: Thing): Promise<string[]> {
  const doubts: string[] = [];
  for (const id of await draft.listed(leagueLists.bowler(parting.halves[0].id))) {
    const isWanted = !only || (only.kind === leagueLog.name && only.id === id);
    if (isWanted && (await draft.get(bookLog, id))) doubts.push(...(await partBook(draft, parting, id)));
  }
  return doubts;
}

async function partBook(draft: Draft, { halves, before }: Parting, id: number): Promise<string[]> {
  let { league, book, terms } = await findBook(draft, id);
  const was = before.books.find((book) => book.id === id) ?? { id, entries: 0, bowlerIds: [] };
  const moves = new Map(halves.map((half) => [half, [] as Entry[]]));
  const doubtful: Entry[] = [];
  for (const entry of book.state.entries) {
    const payer = halves.find(({ ids }) => entry.bowlerId !== null && ids.includes(entry.bowlerId));
    if (!payer || entry.reversal) continue;
    const owner = ownerOf(entry, payer, halves, league, was);
    if (!owner) doubtful.push(entry);
    else if (owner !== payer) moves.get(owner)?.push(entry);
  }

  const shown = (amount: number): string => formatMoney(amount, terms.currency, "en");
  const inWords = (entries: readonly Entry[]): string =>
    `${counted(entries.length, "entry", "entries")} of the book of ${league.name}`;
  for (const [{ id: bowlerId, name }, entries] of moves) {
    if (entries.length === 0) continue;
    book = draft.append(bookLog, book, { type: "reassigned", entries: entries.map(({ id }) => id), bowlerId });
    const amount = shown(sum(entries.map(({ amount }) => amount)));
    draft.putAtStake(`${inWords(entries)} (${amount}) will go to ${name}, who has the roster place.`);
  }
  if (doubtful.length === 0) return [];
  const each = doubtful.map(({ kind, amount, date }) => `the ${kind} of ${shown(amount)} on ${date}`).join(", ");
  const advice = "Reverse that, and record it again under the right name once they are apart.";
  return [`Both have a roster place, so ${inWords(doubtful)} could be either's: ${each}. ${advice}`];
}

/** Null if it could be either's. */
function ownerOf(entry: Entry, payer: Half, halves: Halves, league: LeagueState, was: BookBefore): Half | null {
  const inSeason = onRostersOf(league.weeks, halves);
  if (entry.id <= was.entries) {
    // A roster that was saved again while they were one has only the name that was kept.
    const other = otherOf(halves, payer);
    const hasLostPlace = was.bowlerIds.includes(payer.id) && !inSeason.includes(payer);
    return hasLostPlace && inSeason.includes(other) ? other : payer;
  }
  const itsWeek = league.weeks.filter(({ id }) => id === entry.weekId);
  const inWeek = onRostersOf(itsWeek, halves);
  const [first = payer, second] = inWeek.length > 0 ? inWeek : inSeason;
  return second ? null : first;
}
