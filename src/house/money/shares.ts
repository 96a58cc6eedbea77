import { apportion, type Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import { paysFees } from "../../league/money/dues.ts";
import type { Payout } from "../../protocol/schemas/league/money-views.ts";
import type { Accounts } from "./accounts.ts";
import { type Won, winnersOf } from "./winners.ts";

type Wins = Payout["wins"];

/** What each team and bowler has won, by their ids. A bowler's wins include their shares of a team's. */
export interface Shares {
  readonly ofTeams: ReadonlyMap<number | null, Wins>;
  readonly ofBowlers: ReadonlyMap<number | null, Wins>;
  readonly rounding: Cents;
  /** Why the season is not final, or null. */
  readonly waitsFor: string | null;
  readonly ties: readonly string[];
}

export async function sharesOf(accounts: Accounts): Promise<Shares> {
  const { won, hasBowledBy, waitsFor } = await winnersOf(accounts);
  const ofBowlers = new Map<number, Wins>();
  const ofTeams = new Map<number, Wins>();
  for (const part of won) {
    const members = membersOver(accounts, part, (bowlerId) => hasBowledBy(bowlerId, part.lastWeek));
    for (const { id, reason: place, amount, waitsFor } of part.wins) {
      const reason = `${part.name}: ${place}`;
      const weights = part.of === "teams" ? members.get(id) : new Map([[id, 1]]);
      if (!weights) continue;
      if (part.of === "teams") addWin(ofTeams, id, { reason, amount, waitsFor });
      const shares = apportion(amount, [...weights.values()]);
      for (const [index, bowlerId] of [...weights.keys()].entries())
        addWin(ofBowlers, bowlerId, { reason, amount: shares[index] as Cents, waitsFor });
    }
  }
  const ties = won.flatMap((part) => part.ties ?? []);
  return { ofTeams, ofBowlers, rounding: sum(won.map((part) => part.rounding)), waitsFor, ties };
}

export const totalWon = (wins: Wins = []): Cents => sum(wins.map(({ amount }) => amount));

function addWin(wins: Map<number, Wins>, id: number, win: Wins[number]): void {
  wins.set(id, [...(wins.get(id) ?? []), win]);
}

/** For each team, the number of weeks for which each bowler has paid for a place in it. Its prizes are split by that. */
function membersOver(
  { nights, terms }: Accounts,
  { of, firstWeek, lastWeek }: Won,
  hasBowled: (bowlerId: number) => boolean,
): Map<number, Map<number, number>> {
  const members = new Map<number, Map<number, number>>();
  for (const { week, places } of of === "teams" ? nights : []) {
    if (week < firstWeek || week > lastWeek) continue;
    for (const place of places()) {
      const { teamId, bowlerId } = place;
      if (bowlerId === null || !paysFees(terms, place) || !hasBowled(bowlerId)) continue;
      const weeks = members.get(teamId) ?? new Map<number, number>();
      members.set(teamId, weeks.set(bowlerId, (weeks.get(bowlerId) ?? 0) + 1));
    }
  }
  return members;
}
