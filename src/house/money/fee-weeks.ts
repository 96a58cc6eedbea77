import type { Fees, FeeTerms } from "../../league/money/dues.ts";
import { type LeagueState, numberOrNextOf } from "../leagues/log/state.ts";

// People give a fee's first week by its number, which changes when a week is added or removed. The book keeps its id.

/** A fee that begins after the season's end has no week to hold to, and keeps its number. */
export type KeptTerms = Omit<FeeTerms, "fees"> & {
  readonly fees: readonly (Fees & { readonly fromWeekId?: number })[];
};

export function heldToWeeks(league: LeagueState, terms: FeeTerms): KeptTerms {
  const fees = terms.fees.map((fee) => ({ ...fee, fromWeekId: league.weeks[fee.fromWeek - 1]?.id }));
  return { ...terms, fees };
}

/** A fee whose first week was removed begins with the next, unless that week has a fee of its own. */
export function numberedAsToday(league: LeagueState, terms: KeptTerms): FeeTerms {
  const byWeek = new Map<number, Fees>();
  for (const { fromWeekId, ...fee } of terms.fees) {
    const fromWeek = fromWeekId === undefined ? fee.fromWeek : numberOrNextOf(league, fromWeekId);
    byWeek.set(fromWeek, { ...fee, fromWeek });
  }
  return { ...terms, fees: [...byWeek.values()].sort((a, b) => a.fromWeek - b.fromWeek) };
}
