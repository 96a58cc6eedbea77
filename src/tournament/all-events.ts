import { sum } from "../competition/numbers.ts";
import { highestFirst, levelGroups } from "../competition/places.ts";
import { entrantOf, rate } from "./entrants.ts";
import { type Finisher, placesAndPrizes } from "./placings.ts";
import type { EventResult } from "./results.ts";
import { ALL_EVENTS, type Contest, eventRules, type TournamentRules } from "./rules.ts";
import type { Bowler, TournamentEvent } from "./tournament.ts";

interface Appearance {
  readonly event: string;
  readonly teamSize: number;
  readonly bowler: Bowler;
  readonly category: string | null;
  readonly games: readonly number[];
}

/**
 * Each bowler's own games, with handicap, in the opening qualifying of each event. Of a bowler who enters an event again,
 * the first entry that bowled counts.
 */
export function allEventsResults(
  events: readonly TournamentEvent[],
  results: readonly EventResult[],
  rules: TournamentRules,
  contest: Contest,
): EventResult {
  const byBowler = new Map<string, [Appearance, ...Appearance[]]>();
  for (const appearance of events.flatMap(appearancesIn)) {
    const own = byBowler.get(appearance.bowler.name);
    if (!own) byBowler.set(appearance.bowler.name, [appearance]);
    else if (own.every(({ event }) => event !== appearance.event)) own.push(appearance);
  }
  const finishers = Array.from(byBowler.values(), (own, index) => finisherOf(index + 1, own, rules, contest));
  const entrants = finishers.map(({ entrant }) => entrant);

  const counted = results.filter(({ entries, stages }) => entries.length > 0 && stages[0]?.kind === "qualifying");
  const isBowled = ({ stages: [first] }: EventResult): boolean =>
    first?.status === "decided" || first?.status === "roll-off";
  const decided = finishers.length > 0 && counted.every(isBowled);
  const groups = levelGroups(
    finishers,
    highestFirst(({ total }) => total),
  );
  return {
    name: ALL_EVENTS,
    decided,
    entries: entrants.map(({ id, bowlers }) => ({ id, bowlers })),
    stages: [],
    ...placesAndPrizes(groups, entrants, contest, rules, decided),
  };
}

function appearancesIn({ rules, entries, stages }: TournamentEvent): Appearance[] {
  const { name: event, teamSize, stages: [first] = [] } = eventRules(rules);
  if (first?.kind !== "qualifying" || first.baker) return [];
  const series = new Map(stages?.[0]?.series?.map(({ entry, games }) => [entry, games]));
  const appearances: Appearance[] = [];
  for (const { id, bowlers, category = null } of entries) {
    for (const [row, bowler] of bowlers.entries()) {
      const games = series.get(id)?.[row]?.filter((score) => typeof score === "number");
      if (games?.length) appearances.push({ event, teamSize, bowler, category, games });
    }
  }
  return appearances;
}

function finisherOf(
  id: number,
  appearances: readonly [Appearance, ...Appearance[]],
  rules: TournamentRules,
  { scratch }: Contest,
): Finisher {
  const parts = appearances.map(({ event, bowler, games }) => ({
    event,
    total: sum(games) + games.length * rate(bowler, rules, scratch).handicap,
  }));
  const total = sum(parts.map((part) => part.total));
  // A team's category, such as "Mixed", says less about a bowler than that of their singles.
  const category = appearances.toSorted((a, b) => a.teamSize - b.teamSize).find((own) => own.category)?.category;
  const entrant = entrantOf({ id, bowlers: [appearances[0].bowler], category }, rules, scratch);
  const why = `${parts.map((part) => `${part.total} in ${part.event}`).join(" + ")} = ${total}`;
  return { entrant, total, isOpen: false, why };
}
