import type { Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";

// What is owed is never stored. It follows from the fees and from who was on a roster in each week.

/** What a place costs each week. What is not lineage or expenses goes to the prize fund. */
export interface Fees {
  readonly fromWeek: number;
  readonly fee: Cents;
  readonly lineage: Cents;
  readonly expenses: Cents;
  readonly vacancyFee: Cents;
  readonly vacancyLineage: Cents;
}

export interface FeeTerms {
  readonly currency: string;
  /** In order of weeks. Nothing is owed for a week before the first. */
  readonly fees: readonly Fees[];
  readonly advance: { readonly lastWeeks: number; readonly byWeek: number } | null;
  /** Whoever is behind by more weeks than this is warned of. */
  readonly arrearsWeeks: number | null;
  readonly reservesPay: boolean;
  /** The season's other income, as budgeted. */
  readonly expectedIncome: Cents;
  /** The season's expenses, as budgeted, beyond what the fees set aside. */
  readonly expectedExpenses: Cents;
}

/** A place on a roster in one week. Without a bowler it is a vacancy. */
export interface Place {
  readonly teamId: number;
  readonly bowlerId: number | null;
  readonly isReserve: boolean;
}

export interface FeeNight {
  readonly week: number;
  readonly date: string | null;
  readonly isDue: boolean;
  /** A large season has too many to keep. */
  places(): Iterable<Place>;
}

export interface Charge {
  readonly week: number;
  readonly teamId: number;
  readonly bowlerId: number | null;
  readonly fee: Cents;
  readonly lineage: Cents;
  readonly expenses: Cents;
  /** Its week has come. */
  readonly isDue: boolean;
  /** Its week is still to come, but is among those that are paid in advance, and the time for that has come. */
  readonly isDueAhead: boolean;
}

const feesIn = ({ fees }: FeeTerms, week: number): Fees | undefined =>
  fees.findLast(({ fromWeek }) => fromWeek <= week);

export const paysFees = ({ reservesPay }: FeeTerms, { isReserve, bowlerId }: Place): boolean =>
  !isReserve || (reservesPay && bowlerId !== null);

/** The whole season's charges, in order of weeks. */
export function chargesOf(terms: FeeTerms, nights: readonly FeeNight[]): Charge[] {
  const ahead = weeksDueAhead(terms, nights);
  const charges: Charge[] = [];
  for (const { week, isDue, places } of nights) {
    const fees = feesIn(terms, week);
    if (!fees) continue;
    const isDueAhead = !isDue && ahead.includes(week);
    for (const place of places()) {
      if (!paysFees(terms, place)) continue;
      const { fee, lineage, expenses } = costOf(fees, place);
      charges.push({ week, teamId: place.teamId, bowlerId: place.bowlerId, fee, lineage, expenses, isDue, isDueAhead });
    }
  }
  return charges;
}

function costOf(fees: Fees, { bowlerId, isReserve }: Place): Pick<Charge, "fee" | "lineage" | "expenses"> {
  if (bowlerId === null) return { fee: fees.vacancyFee, lineage: fees.vacancyLineage, expenses: 0 };
  // A reserve bowls only in a place whose lineage is paid already.
  return { fee: fees.fee, lineage: isReserve ? 0 : fees.lineage, expenses: fees.expenses };
}

function weeksDueAhead({ advance }: FeeTerms, nights: readonly FeeNight[]): number[] {
  if (!advance || !nights.some(({ week, isDue }) => isDue && week >= advance.byWeek)) return [];
  return nights.slice(-advance.lastWeeks).map(({ week }) => week);
}

export const isOwing = ({ isDue, isDueAhead }: Charge): boolean => isDue || isDueAhead;

/** For how many weeks somebody has not paid in full. Money goes to the earliest week first. */
export function weeksBehind(charges: readonly Charge[], credit: Cents): number {
  const unpaid = new Set<number>();
  let left = credit;
  for (const { week, fee } of charges.filter(isOwing)) {
    left -= fee;
    if (left < 0 && fee > 0) unpaid.add(week);
  }
  return unpaid.size;
}

export const totalOf = (charges: readonly Charge[], part: "fee" | "lineage" | "expenses"): Cents =>
  sum(charges.map((charge) => charge[part]));
