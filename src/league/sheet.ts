import type { Rating, WeekTerms } from "./averages.ts";
import { type Highs, type Improvement, mostImproved } from "./honours/honours.ts";
import type { Adjustment } from "./league.ts";
import type { MatchResult } from "./match.ts";
import type { LeagueRules } from "./rules.ts";
import type { Season } from "./season.ts";
import { byDivision, byName, type Standing, standingsOf } from "./standings.ts";

export interface BowlerRow<Key = string> {
  readonly name: Key;
  /** Null for a substitute who is on no roster. */
  readonly team: Key | null;
  readonly category: string | null;
  readonly games: number;
  readonly pins: number;
  /** Won slot against slot. */
  readonly points: number;
  /** For the next night. Null until the bowler has one. */
  readonly average: number | null;
  readonly handicap: number | null;
  /** The average is a locked or an entering one, and not what the bowler's games come to. */
  readonly held: boolean;
  readonly enteringAverage: number | null;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  readonly why: Rating["why"] | null;
}

export interface LeagueSheet<Key = string> {
  /** The last week that is counted, or 0 before the first. */
  readonly week: number;
  readonly rules: LeagueRules;
  /** Of the segment that the week is in, which in an undivided season is all of it. */
  readonly standings: readonly Standing<Key>[];
  /** The same for each division, with places of its own. Empty if the league has none. */
  readonly divisions: readonly { readonly name: string | null; readonly standings: readonly Standing<Key>[] }[];
  /** Of a split season, every segment so far. Otherwise empty. */
  readonly segments: readonly {
    readonly firstWeek: number;
    readonly lastWeek: number;
    readonly standings: readonly Standing<Key>[];
  }[];
  readonly matches: readonly MatchResult<Key>[];
  readonly bowlers: readonly BowlerRow<Key>[];
  readonly highs: { readonly teams: Highs<Key>; readonly bowlers: Highs<Key> };
  /** The highs of each category of bowlers. */
  readonly categories: readonly { readonly name: string; readonly highs: Highs<Key> }[];
  readonly mostImproved: readonly Improvement<Key>[];
  readonly adjustments: readonly Adjustment<Key>[];
}

/** What a sheet shows besides the figures of the season. */
export interface SheetPlan<Key> {
  readonly week: number;
  readonly rules: LeagueRules;
  readonly teams: readonly Key[];
  /** By team. */
  readonly divisions?: ReadonlyMap<Key, string>;
  /** The bowlers to list, each with their team in this week. */
  readonly bowlers: ReadonlyMap<Key, Key | null>;
  readonly matches: readonly MatchResult<Key>[];
  readonly nextWeek: WeekTerms<Key>;
}

/** The sheet of a season that has been played up to the plan's week. */
export function sheetOf<Key>(season: Season<Key>, plan: SheetPlan<Key>): LeagueSheet<Key> {
  const { week, rules, matches, nextWeek } = plan;
  const segments = segmentsOf(season, plan);
  const bowlers = Array.from(plan.bowlers, ([name, team]) => rowOf(season, name, team, nextWeek));
  const qualifies = (name: Key): boolean => season.averages.tallyOf(name).games >= rules.minGames;
  const standings = segments.at(-1)?.standings ?? [];
  const categories = [...new Set(bowlers.flatMap(({ category }) => category ?? []))].sort(byName);
  const highsOf = (category: string): Highs<Key> =>
    season.bests.bowlers.highs((name) => nextWeek.categoryOf(name) === category && qualifies(name));
  return {
    week,
    rules,
    standings,
    divisions: standings.some(({ division }) => division !== null) ? byDivision(standings) : [],
    segments: rules.segmentStarts.length > 0 ? segments : [],
    matches,
    bowlers,
    highs: { teams: season.bests.teams.highs(() => true), bowlers: season.bests.bowlers.highs(qualifies) },
    categories: categories.map((name) => ({ name, highs: highsOf(name) })),
    adjustments: season.adjustments,
    mostImproved: mostImproved(progressOf(season, bowlers).filter(({ name }) => qualifies(name))),
  };
}

export function segmentsOf<Key>(
  { totals, adjustments, playoffs, start }: Season<Key>,
  { week, rules, teams, divisions }: Pick<SheetPlan<Key>, "week" | "rules" | "teams" | "divisions">,
): LeagueSheet<Key>["segments"] {
  const begun = rules.segmentStarts.filter((first) => first <= week);
  const starts = [...new Set([1, ...begun])].sort((a, b) => a - b);
  return starts.map((firstWeek, index) => {
    const lastWeek = (starts[index + 1] ?? week + 1) - 1;
    const isInSegment = (dated: { week: number }): boolean => dated.week >= firstWeek && dated.week <= lastWeek;
    const hasStart = start.week === 0 ? firstWeek === 1 : isInSegment(start);
    const carried = hasStart ? start.teams : new Map();
    const matches = totals.filter(isInSegment);
    const lastCounted = matches.at(-1)?.week ?? (hasStart ? start.week : Number.POSITIVE_INFINITY);
    const deciding = playoffs.filter((playoff) => playoff.after >= lastCounted && playoff.week <= week);
    const extras = { carried, adjustments: adjustments.filter(isInSegment), playoffs: deciding, divisions };
    return { firstWeek, lastWeek, standings: standingsOf(teams, matches, extras) };
  });
}

function rowOf<Key>(
  { averages, bests, matchPoints }: Season<Key>,
  name: Key,
  team: Key | null,
  nextWeek: WeekTerms<Key>,
): BowlerRow<Key> {
  const { games, pins } = averages.tallyOf(name);
  const { average = null, handicap = null, why = null } = averages.ratingBefore(name, nextWeek) ?? {};
  return {
    name,
    team,
    category: nextWeek.categoryOf(name),
    games,
    pins,
    points: matchPoints.get(name) ?? 0,
    average,
    handicap,
    held: averages.isHeld(name, nextWeek),
    enteringAverage: nextWeek.enteringAverageOf(name),
    highGame: bests.bowlers.of(name, "scratchGame"),
    highSeries: bests.bowlers.of(name, "scratchSeries"),
    why,
  };
}

/** Improvement is measured from the entering average, or else the first night's. */
function progressOf<Key>(
  { averages }: Season<Key>,
  bowlers: readonly BowlerRow<Key>[],
): Omit<Improvement<Key>, "gain">[] {
  const progress = [];
  for (const { name, games, pins, enteringAverage } of bowlers) {
    const from = enteringAverage ?? averages.tallyOf(name).firstNightAverage;
    if (from !== null && games > 0) progress.push({ name, from, to: Math.floor(pins / games) });
  }
  return progress;
}

/** Who meets whom next, by the names of the teams. */
export interface NextNight {
  readonly week: number;
  readonly date: string | null;
  readonly matches: readonly { readonly lane: number; readonly teams: readonly string[] }[];
}
