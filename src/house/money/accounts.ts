import type { Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import {
  type Charge,
  chargesOf,
  type FeeNight,
  isOwing,
  type Place,
  totalOf,
  weeksBehind,
} from "../../league/money/dues.ts";
import type { EntryKind } from "../../protocol/schemas/league/money.ts";
import type { Account } from "../../protocol/schemas/league/money-views.ts";
import { findTeam, type LeagueState, matchOfTeam, type Week } from "../leagues/log/state.ts";
import { isPast, latestWeekOf } from "../leagues/reading/progress.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import type { Entry, LeagueBook } from "./book-log.ts";
import { type Holder, keyOf, nameOfHolder } from "./holders.ts";

/** An account, with what it was worked out from. */
export interface Sheet {
  readonly account: Account;
  readonly charges: readonly Charge[];
  readonly entries: readonly Entry[];
}

/** A book and its league's weeks, laid side by side. */
export interface Accounts extends LeagueBook {
  readonly nights: readonly FeeNight[];
  readonly charges: readonly Charge[];
  /** By `keyOf`, and in the order of the teams. */
  readonly sheets: ReadonlyMap<string, Sheet>;
}

/** A reversed entry counts for nothing. */
export const amountOf = (entries: readonly Entry[], ...kinds: EntryKind[]): Cents =>
  sum(entries.map(({ kind, amount, reversal }) => (kinds.includes(kind) && !reversal ? amount : 0)));

export const receivedOf = (entries: readonly Entry[]): Cents =>
  amountOf(entries, "prize") - amountOf(entries, "repayment");

/** A week is due once it has been bowled, or its day has come. */
export function dueBy(league: LeagueState, today: string): (week: Week) => boolean {
  const latest = latestWeekOf(league);
  return (week) => isPast(league, week) || week.number === latest || (week.date !== null && week.date <= today);
}

/** The dues alone, with no regard to prizes. */
export async function accountsOf(
  source: Source,
  found: LeagueBook,
  isDue: (week: Week) => boolean,
  entries = found.book.state.entries,
): Promise<Accounts> {
  const { league, terms } = found;
  const pacer = new Pacer();
  const nights = feeNightsOf(league, isDue);
  const charges = chargesOf(terms, nights);

  const held = new Map<string, { holder: Holder; charges: Charge[]; entries: Entry[] }>();
  function heldBy(holder: Holder): { charges: Charge[]; entries: Entry[] } {
    const own = held.get(keyOf(holder)) ?? { holder, charges: [], entries: [] };
    held.set(keyOf(holder), own);
    return own;
  }
  const lastTeams = new Map<number | null, number>();
  for (const { places, isDue } of nights) {
    for (const place of places()) {
      if (place.bowlerId === null) continue;
      heldBy(place);
      if (isDue || !lastTeams.has(place.bowlerId)) lastTeams.set(place.bowlerId, place.teamId);
    }
    await pacer.letOthersRun();
  }
  for (const charge of charges) if (charge.bowlerId || charge.fee > 0) heldBy(charge).charges.push(charge);
  for (const entry of entries) if (entry.bowlerId || entry.teamId) heldBy(entry).entries.push(entry);
  for (const bowlerId of league.bowlers) heldBy({ bowlerId, teamId: null });

  const sheets: Sheet[] = [];
  for (const { holder, charges, entries } of held.values()) {
    const { bowlerId } = holder;
    const teamId = bowlerId === null ? holder.teamId : (lastTeams.get(bowlerId) ?? null);
    const team = teamId === null ? null : findTeam(league, teamId).name;
    const name = await nameOfHolder(source, league, holder);
    const figures = figuresOf(charges, entries, terms.arrearsWeeks);
    sheets.push({ account: { bowlerId, teamId, name, team, ...figures }, charges, entries });
    await pacer.letOthersRun();
  }
  const rank = ({ account }: Sheet): number => account.teamId ?? league.teams.length + 1;
  sheets.sort((a, b) => rank(a) - rank(b));
  return { ...found, nights, charges, sheets: new Map(sheets.map((sheet) => [keyOf(sheet.account), sheet])) };
}

/** A week without matches is a night off, unless the starting figures cover it. */
export const isBowlingNight = ({ start }: LeagueState, { matches, number }: Week): boolean =>
  matches?.length !== 0 || number <= start.week;

export function feeNightsOf(league: LeagueState, isDue: (week: Week) => boolean): FeeNight[] {
  const nights = league.weeks.filter((week) => isBowlingNight(league, week));
  return nights.map((week) => ({
    week: week.number,
    date: week.date,
    isDue: isDue(week),
    places: () => placesIn(week),
  }));
}

/** Only those who are in a playoff pay for it. */
function placesIn(week: Week): Place[] {
  const places: Place[] = [];
  for (const [teamId, roster] of week.rosters) {
    if (week.playoff && week.matches && !matchOfTeam(week, teamId)) continue;
    for (const [slot, bowlerId] of roster.entries())
      places.push({ teamId, bowlerId, isReserve: slot >= week.lineupSize });
  }
  return places;
}

function figuresOf(
  charges: readonly Charge[],
  entries: readonly Entry[],
  limit: number | null,
): Omit<Account, keyof Holder | "name" | "team"> {
  const due = totalOf(charges.filter(isOwing), "fee");
  const paid = amountOf(entries, "payment") - amountOf(entries, "refund");
  const season = totalOf(charges, "fee");
  // A waiver cancels only fees that would otherwise stay unpaid, so it never turns into cash.
  const waived = Math.min(amountOf(entries, "waiver"), Math.max(0, season - Math.max(0, paid)));
  const behind = weeksBehind(charges, paid + waived);
  const pastLimit = limit !== null && behind > limit;
  return {
    season,
    due,
    paid,
    waived,
    overpaidPrize: 0,
    owes: due - paid - waived,
    weeksBehind: behind,
    pastLimit,
  };
}
