import { sum } from "../competition/numbers.ts";
import { highestFirst, levelGroups } from "../competition/places.ts";
import { type Entrant, entrantOf, rate } from "./entrants.ts";
import { type Finisher, mayBePlaced, placesAndPrizes } from "./placings.ts";
import type { EventResult } from "./results.ts";
import { countsInLists, eventRules, type List, type TournamentRules } from "./rules.ts";
import type { Bowler, TournamentEvent } from "./tournament.ts";

/** A bowler in one entry. */
interface Appearance {
  readonly event: string;
  readonly teamSize: number;
  readonly bowler: Bowler;
  readonly category: string | null;
  readonly refunded: boolean;
  /** The bowler's own, in the event's opening qualifying. */
  readonly games: readonly number[];
}

/** A list that ranks each bowler's own games of all the events, and the bowlers whose fee for it goes back. */
export function listResults(
  events: readonly TournamentEvent[],
  results: readonly EventResult[],
  rules: TournamentRules,
  list: List,
): { result: EventResult; refunded: Entrant[] } {
  const entrants: Entrant[] = [];
  const finishers: Finisher[] = [];
  for (const all of appearancesByBowler(events)) {
    const counted = countedAmong(all);
    const isIn = list.rules.optIn ? all.some(({ bowler }) => bowler.optsInto?.includes(list.kind)) : counted.length > 0;
    if (!isIn) continue;
    const { bowler } = counted[0] ?? all[0];
    // A team's category, such as "Mixed", says less about a bowler than that of their singles.
    const category = counted.toSorted((a, b) => a.teamSize - b.teamSize).find((own) => own.category)?.category;
    const entry = { id: entrants.length + 1, bowlers: [bowler], category, refunded: all.every((own) => own.refunded) };
    const entrant = entrantOf(entry, rules, list.rules.scratch);
    entrants.push(entrant);
    if (counted.length > 0) finishers.push(finisherOf(entrant, counted, rules, list));
  }

  // An event with no entries is awaited too, since they may be taken on the day.
  const awaited = events.flatMap((event, index) => (countsInLists(eventRules(event.rules)) && results[index]) || []);
  const isBowled = ({ stages: [first] }: EventResult): boolean =>
    first?.status === "decided" || first?.status === "roll-off";
  const decided = finishers.length > 0 && awaited.every(isBowled);
  const groups = levelGroups(
    finishers,
    highestFirst(({ total }) => total),
  );
  const result = {
    name: list.name,
    decided,
    entries: entrants.map(({ id, bowlers }) => ({ id, bowlers })),
    stages: [],
    ...placesAndPrizes(groups, entrants, list.rules, rules, decided),
  };
  return { result, refunded: entrants.filter(({ refunded }) => refunded) };
}

function appearancesByBowler(events: readonly TournamentEvent[]): Iterable<[Appearance, ...Appearance[]]> {
  const byBowler = new Map<string, [Appearance, ...Appearance[]]>();
  for (const appearance of events.flatMap(appearancesIn)) {
    const own = byBowler.get(appearance.bowler.name);
    if (own) own.push(appearance);
    else byBowler.set(appearance.bowler.name, [appearance]);
  }
  return byBowler.values();
}

function appearancesIn({ rules, entries, stages }: TournamentEvent): Appearance[] {
  const own = eventRules(rules);
  const { name: event, teamSize } = own;
  const series = new Map(countsInLists(own) ? stages?.[0]?.series?.map(({ entry, games }) => [entry, games]) : []);
  const appearances: Appearance[] = [];
  for (const { id, bowlers, category = null, refunded = false } of entries) {
    for (const [row, bowler] of bowlers.entries()) {
      const games = series.get(id)?.[row]?.filter((score) => typeof score === "number") ?? [];
      appearances.push({ event, teamSize, bowler, category, refunded, games });
    }
  }
  return appearances;
}

/** Of a bowler who enters an event again, the first entry that bowled counts. */
function countedAmong(appearances: readonly Appearance[]): Appearance[] {
  const byEvent = new Map<string, Appearance>();
  for (const own of appearances)
    if (mayBePlaced(own, own.games.length > 0) && !byEvent.has(own.event)) byEvent.set(own.event, own);
  return [...byEvent.values()];
}

function finisherOf(entrant: Entrant, counted: readonly Appearance[], rules: TournamentRules, list: List): Finisher {
  const { games: best, scratch } = list.rules;
  const parts = counted.flatMap(({ event, bowler, games }) => {
    const { handicap } = rate(bowler, rules, scratch);
    const scores = games.map((game) => game + handicap);
    return (best ? scores : [sum(scores)]).map((pins) => ({ event, pins }));
  });
  const added = best ? parts.sort(highestFirst(({ pins }) => pins)).slice(0, best) : parts;
  const total = sum(added.map(({ pins }) => pins));
  const why = `${added.map(({ event, pins }) => `${pins} in ${event}`).join(" + ")} = ${total}`;
  return { entrant, total, isOpen: false, why };
}
