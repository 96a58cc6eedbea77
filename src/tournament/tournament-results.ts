import { addBalances } from "../competition/money.ts";
import { ordinal, sum } from "../competition/numbers.ts";
import { allEventsResults } from "./all-events.ts";
import { entryName } from "./entrants.ts";
import { TournamentError } from "./errors.ts";
import { eventResults } from "./event.ts";
import { MAX_ENTRIES, MAX_EVENTS } from "./limits.ts";
import { type Payment, payoutList } from "./payouts.ts";
import type { EventResult, TournamentResults } from "./results.ts";
import { eventRules, type TournamentRules, tournamentRules } from "./rules.ts";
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
  const all = rules.allEvents ? [...results, allEventsResults(events, results, rules, rules.allEvents)] : results;
  return {
    events: all,
    payouts: payoutList([...all.flatMap(prizesIn), ...events.flatMap(refundsIn)], rules.currency),
    balance: addBalances(all.map(({ balance }) => balance)),
  };
}

function prizesIn(event: EventResult): Payment[] {
  const divisions = event.divisions.map(({ name, standings }) => ({ name: `${event.name}, ${name}`, standings }));
  const payments: Payment[] = [];
  for (const { name, standings } of [event, ...divisions]) {
    for (const { entry, place, prize } of standings) {
      if (place !== null && prize > 0)
        payments.push({ name: entry, kind: "prize", amount: prize, reason: `${name}, ${ordinal(place)}` });
    }
  }
  return payments;
}

function refundsIn({ rules, entries }: TournamentEvent): Payment[] {
  const { name: event, fee } = eventRules(rules);
  return entries
    .filter(({ refunded }) => refunded)
    .map((entry) => ({ name: entryName(entry), kind: "refund", amount: fee, reason: `${event}, refund` }));
}
