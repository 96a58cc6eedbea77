import type { Cents } from "../competition/money.ts";
import { type Awarded, awardTo, balanceOf, type Sharing } from "../competition/prizes.ts";
import type { Entrant } from "./entrants.ts";
import type { EventResult, Standing } from "./results.ts";
import { type Contest, type Division, isSameName } from "./rules.ts";

export interface Finisher {
  readonly entrant: Entrant;
  readonly total: number;
  /** It is ahead of those below it, and its own place is still to be bowled for. */
  readonly isOpen: boolean;
  readonly why: string;
}

/** Whoever bowls no ball has no place and no prize, however far walkovers carry them. Nor has one whose fee went back. */
export const mayBePlaced = ({ refunded }: Pick<Entrant, "refunded">, hasBowled: boolean): boolean =>
  hasBowled && !refunded;

/** The places of the whole field and of each division, from groups of finishers in their order. */
export function placesAndPrizes(
  groups: readonly (readonly Finisher[])[],
  entrants: readonly Entrant[],
  contest: Contest,
  sharing: Sharing,
  isDecided: boolean,
): Pick<EventResult, "standings" | "divisions" | "paidEntries" | "fund" | "balance"> {
  const lists: Awarded<Finisher>[] = [];
  function standingsOf(among: typeof groups, prizes: readonly Cents[]): Standing[] {
    const list = awardTo(among, isDecided ? prizes : [], sharing);
    lists.push(list);
    return list.awards.map(({ item: { entrant, total, isOpen, why }, place, prize, why: payment }) => ({
      id: entrant.id,
      entry: entrant.name,
      place: isOpen && !isDecided ? null : place,
      total,
      prize,
      why: payment ? `${why}. ${payment}` : why,
    }));
  }

  const paid = entrants.filter(({ refunded }) => !refunded);
  const standings = standingsOf(groups, contest.prizes);
  const divisions = contest.divisions.map((division) => {
    const own = groups.map((group) => group.filter(({ entrant }) => fits(entrant, division)));
    const filled = own.filter((group) => group.length > 0);
    const paidEntries = paid.filter((entrant) => fits(entrant, division)).length;
    return { name: division.name, paidEntries, standings: standingsOf(filled, division.prizes) };
  });
  const refunded = entrants.length - paid.length;
  const fund = paid.length * contest.prizeFee + contest.addedMoney;
  const taken = entrants.length * contest.fee + contest.addedMoney;
  return {
    standings,
    divisions,
    paidEntries: paid.length,
    fund,
    balance: balanceOf(taken, refunded * contest.fee, lists),
  };
}

function fits(entrant: Pick<Entrant, "average" | "category">, division: Division): boolean {
  const { minAverage, maxAverage, category } = division;
  const average = entrant.average ?? Number.POSITIVE_INFINITY;
  if (category !== null && (entrant.category === null || !isSameName(entrant.category, category))) return false;
  return (minAverage === null || average >= minAverage) && (maxAverage === null || average <= maxAverage);
}
