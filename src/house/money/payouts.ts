import { apportion, type Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import { paysFees } from "../../league/money/dues.ts";
import type { NewBookEntry } from "../../protocol/schemas/money.ts";
import type { Payout, Payouts } from "../../protocol/schemas/money-views.ts";
import { etagOf } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { type Accounts, amountOf, keyOf, type Sheet } from "./accounts.ts";
import { budgetOf } from "./views.ts";
import { type Won, winnersOf } from "./winners.ts";

type Wins = Payout["wins"];

export async function payoutsOf(accounts: Accounts): Promise<Payouts> {
  const won = await winnersOf(accounts);
  const ofAccounts = new Map<string, Wins>();
  const ofTeams = new Map<number | null, Wins>();
  const pacer = new Pacer();
  for (const part of won) {
    const members = membersOver(accounts, part);
    for (const { id, reason: place, amount } of part.wins) {
      const reason = `${part.name}: ${place}`;
      const weights = part.of === "teams" ? members.get(id) : new Map([[id, 1]]);
      if (!weights) continue;
      if (part.of === "teams") addWin(ofTeams, id, { reason, amount });
      const shares = apportion(amount, [...weights.values()]);
      for (const [index, bowlerId] of [...weights.keys()].entries())
        addWin(ofAccounts, keyOf({ bowlerId, teamId: null }), { reason, amount: shares[index] as Cents });
    }
    await pacer.letOthersRun();
  }

  const all = Array.from(accounts.sheets, ([key, sheet]) => payoutOf(sheet, ofAccounts.get(key) ?? []));
  const payouts = all.filter(({ teamId, prize, owes, received }) => teamId || prize || owes || received);
  const teams: Payouts["teams"][number][] = [];
  for (const { id, name } of [...accounts.league.teams, { id: null, name: null }]) {
    const bowlers = payouts.filter(({ teamId }) => teamId === id);
    const total = (part: "prize" | "net"): Cents => sum(bowlers.map((payout) => payout[part]));
    const wins = ofTeams.get(id) ?? [];
    if (bowlers.length + wins.length > 0)
      teams.push({ teamId: id, team: name, wins, prize: total("prize"), net: total("net"), bowlers });
  }

  const { fund, allotted, left } = budgetOf(accounts);
  const prizes = sum(payouts.map(({ prize }) => prize));
  const rounding = sum(won.map((part) => part.rounding));
  return { teams, fund, prizes, rounding, unwon: allotted - prizes - rounding, left, etag: etagOf(accounts.book) };
}

function addWin<Key>(wins: Map<Key, Wins>, key: Key, win: Wins[number]): void {
  wins.set(key, [...(wins.get(key) ?? []), win]);
}

/** For each team, the number of weeks for which each bowler has paid for a place in it. Its prizes are split by that. */
function membersOver({ nights, terms }: Accounts, { of, firstWeek, lastWeek }: Won): Map<number, Map<number, number>> {
  const members = new Map<number, Map<number, number>>();
  for (const { week, places } of of === "teams" ? nights : []) {
    if (week < firstWeek || week > lastWeek) continue;
    for (const place of places()) {
      const { teamId, bowlerId } = place;
      if (bowlerId === null || !paysFees(terms, place)) continue;
      const weeks = members.get(teamId) ?? new Map<number, number>();
      members.set(teamId, weeks.set(bowlerId, (weeks.get(bowlerId) ?? 0) + 1));
    }
  }
  return members;
}

function payoutOf({ account, entries }: Sheet, wins: Wins): Payout {
  const { bowlerId, teamId, name, team, season, paid, waived } = account;
  const prize = sum(wins.map(({ amount }) => amount));
  const owes = season - paid - waived;
  const received = amountOf(entries, "prize");

  const holder = bowlerId === null ? { teamId: teamId as number } : { bowlerId };
  const unpaid = Math.max(0, prize - received);
  const steps: NewBookEntry[] = [
    { kind: "prize", amount: unpaid, ...holder },
    { kind: "payment", amount: Math.min(owes, unpaid), ...holder, note: "Kept from the prize" },
    { kind: "refund", amount: -owes - Math.max(0, received - prize), ...holder, note: "Overpaid" },
  ];
  const settlement = steps.filter(({ amount }) => amount > 0);
  return { bowlerId, teamId, name, team, wins, prize, owes, received, net: prize - owes - received, settlement };
}
