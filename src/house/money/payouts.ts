import type { Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import type { NewBookEntry } from "../../protocol/schemas/league/money.ts";
import type { Payout, Payouts } from "../../protocol/schemas/league/money-views.ts";
import { etagOf } from "../ledger/log.ts";
import { type Accounts, receivedOf, type Sheet } from "./accounts.ts";
import { type Shares, sharesOf, totalWon } from "./shares.ts";
import { budgetOf } from "./views.ts";

export async function payoutsOf(accounts: Accounts): Promise<Payouts> {
  const shares = await sharesOf(accounts);
  const all = Array.from(accounts.sheets.values(), (sheet) => payoutOf(sheet, shares));
  const payouts = all.filter(({ teamId, prize, owes, received }) => teamId || prize || owes || received);
  const teams: Payouts["teams"][number][] = [];
  for (const { id, name } of [...accounts.league.teams, { id: null, name: null }]) {
    const bowlers = payouts.filter(({ teamId }) => teamId === id);
    const total = (part: "prize" | "net"): Cents => sum(bowlers.map((payout) => payout[part]));
    const wins = shares.ofTeams.get(id) ?? [];
    if (bowlers.length + wins.length > 0)
      teams.push({ teamId: id, team: name, wins, prize: total("prize"), net: total("net"), bowlers });
  }

  const { fund, allotted, left } = budgetOf(accounts);
  const { rounding, waitsFor, ties } = shares;
  const prizes = sum(payouts.map(({ prize }) => prize));
  const unwon = allotted - prizes - rounding;
  return { teams, waitsFor, ties, fund, prizes, rounding, unwon, left, etag: etagOf(accounts.version) };
}

function payoutOf({ account, entries }: Sheet, { ofBowlers, waitsFor }: Shares): Payout {
  const { bowlerId, teamId, name, team, season, paid, waived } = account;
  const wins = ofBowlers.get(bowlerId) ?? [];
  const prize = totalWon(wins);
  const owes = season - paid - waived;
  const received = receivedOf(entries);

  const holder = bowlerId === null ? { teamId: teamId as number } : { bowlerId };
  function settling(unpaid: Cents): NewBookEntry[] {
    const steps: NewBookEntry[] = [
      { kind: "prize", amount: unpaid, ...holder },
      { kind: "payment", amount: Math.min(owes, unpaid), ...holder, note: "Kept from the prize" },
      { kind: "refund", amount: -owes - Math.max(0, received - prize), ...holder, note: "Overpaid" },
    ];
    return steps.filter(({ amount }) => amount > 0);
  }
  const onceFinal = settling(Math.max(0, prize - received));
  const settlement = waitsFor === null ? onceFinal : settling(0);
  const net = prize - owes - received;
  return { bowlerId, teamId, name, team, wins, prize, owes, received, net, settlement, onceFinal };
}
