import { addBalances, type Cents } from "../competition/money.ts";
import { ordinal, sum } from "../competition/numbers.ts";
import { listResults } from "./all-events.ts";
import { entryName, namesOf } from "./entrants.ts";
import { TournamentError } from "./errors.ts";
import { eventResults } from "./event.ts";
import { MAX_ENTRIES, MAX_EVENTS } from "./limits.ts";
import { type Payment, payoutList } from "./payouts.ts";
import type { EventResult, TournamentResults } from "./results.ts";
import { eventRules, listsOf, type TournamentRules, tournamentRules } from "./rules.ts";
import type { Tournament, TournamentEvent } from "./tournament.ts";

/**
 * Everything that follows from a tournament's rules, entries, recorded draws, scores and roll-offs.
 *
 * @example
 * const entries = [{ id: 1, bowlers: [{ name: "Ann", average: 169 }] }];
 * const stages = [{ series: [{ entry: 1, games: [[201, 180, 217]] }] }];
 * tournamentResults({ rules: { base: 235 }, events: [{ rules: { name: "Singles" }, entries, stages }] });
 */
export function tournamentResults({ rules: given, events }: Tournament): TournamentResults {
  const rules = tournamentRules(given);
  checkSize(events.length, sum(events.map(({ entries }) => entries.length)));
  checkEventNames(events.map((event) => eventRules(event.rules).name));
  const results = events.map((event) => eventResults(event, rules));
  return combined(events, results, rules);
}

export function checkSize(events: number, entries: number): void {
  if (events > MAX_EVENTS) throw new TournamentError("invalid-rules", `A tournament has at most ${MAX_EVENTS} events.`);
  if (entries > MAX_ENTRIES)
    throw new TournamentError("invalid-entry", `A tournament has at most ${MAX_ENTRIES} entries in all its events.`);
}

export function checkEventNames(names: readonly string[]): void {
  const lower = names.map((name) => name.toLowerCase());
  const repeated = names.find((name, index) => lower.indexOf(name.toLowerCase()) < index);
  if (repeated) throw new TournamentError("invalid-rules", `Two events are named ${repeated}.`);
}

/** Adds to the results of the events what depends on them all. */
export function combined(
  events: readonly TournamentEvent[],
  results: readonly EventResult[],
  rules: TournamentRules,
): TournamentResults {
  const all = [...results];
  const refunds = events.flatMap(refundsIn);
  for (const list of listsOf(rules)) {
    const { result, refunded } = listResults(events, results, rules, list);
    all.push(result);
    refunds.push(...refunded.map((entrant) => refundTo(entrant, list.name, list.rules.fee)));
  }
  return {
    events: all,
    payouts: payoutList(withNames([...all.flatMap(prizesIn), ...refunds]), rules.currency),
    balance: addBalances(all.map(({ balance }) => balance)),
  };
}

/** An entry under the name that the standings give it. */
interface Payee {
  readonly name: string;
  readonly bowlers: readonly { readonly name: string }[];
}

/** Teams that share a name are paid apart, each with its bowlers after the name. */
function withNames(payments: readonly Payment<Payee>[]): Payment[] {
  const partyOf = ({ bowlers }: Payee): string => namesOf(bowlers.toSorted((a, b) => (a.name < b.name ? -1 : 1)));
  const parties = new Map<string, Set<string>>();
  for (const { name: payee } of payments)
    parties.set(payee.name, (parties.get(payee.name) ?? new Set<string>()).add(partyOf(payee)));
  return payments.map(({ name: payee, ...payment }) => {
    const isShared = parties.get(payee.name)?.size !== 1;
    return { name: isShared ? `${payee.name} (${partyOf(payee)})` : payee.name, ...payment };
  });
}

function prizesIn(event: EventResult): Payment<Payee>[] {
  const divisions = event.divisions.map(({ name, standings }) => ({ name: `${event.name}, ${name}`, standings }));
  const bowlersOf = new Map(event.entries.map(({ id, bowlers }) => [id, bowlers]));
  const payments: Payment<Payee>[] = [];
  for (const { name, standings } of [event, ...divisions]) {
    for (const { id, entry, place, prize } of standings) {
      if (place === null || prize === 0) continue;
      const payee = { name: entry, bowlers: bowlersOf.get(id) as Payee["bowlers"] };
      payments.push({ name: payee, kind: "prize", amount: prize, reason: `${name}, ${ordinal(place)}` });
    }
  }
  return payments;
}

function refundsIn({ rules, entries }: TournamentEvent): Payment<Payee>[] {
  const { name: event, fee } = eventRules(rules);
  const refunded = entries.filter((entry) => entry.refunded);
  return refunded.map((entry) => refundTo({ name: entryName(entry), bowlers: entry.bowlers }, event, fee));
}

function refundTo(payee: Payee, contest: string, fee: Cents): Payment<Payee> {
  return { name: payee, kind: "refund", amount: fee, reason: `${contest}, refund` };
}
