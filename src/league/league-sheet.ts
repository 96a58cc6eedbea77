import type { WeekTerms } from "./averages.ts";
import { checkAdjustment, checkEnteringAverage, checkLock, checkStart } from "./checks.ts";
import { LeagueError } from "./errors.ts";
import { checkWeek, checkWeekNumber, type League, type Match } from "./league.ts";
import { BowlingOrder, usualDateOf } from "./make-ups.ts";
import type { MatchResult } from "./match.ts";
import { highestScore, type LeagueRules, leagueRules } from "./rules.ts";
import { Season } from "./season.ts";
import { type LeagueSheet, sheetOf } from "./sheet.ts";

/**
 * Works out a season from its scores, up to a week or to its last. Nothing is carried between calls, so a
 * correction anywhere is right everywhere after it.
 *
 * @example
 * const { standings, bowlers } = leagueSheet({ rules: { base: 220, percent: 90 }, matches });
 */
export function leagueSheet(
  league: League,
  { week: through }: { readonly week?: number | undefined } = {},
): LeagueSheet {
  const rulesOf = rulesByWeek(league);
  const highest = highestScore(rulesOf(1));
  const termsOf = termsByWeek(league, rulesOf);
  const weeks = weeksOf(league);
  const order = new BowlingOrder(weeks.map((week) => ({ ...week, makeUps: rulesOf(week.number).makeUps })));
  const start = { ...league.start, week: weekOfStart(league) };
  checkStart(start, highest);

  const season = new Season({ week: start.week, bowlers: byName(start.bowlers), teams: byName(start.teams) });
  const results: MatchResult[] = [];
  for (const [index, { number, matches }] of weeks.entries()) {
    if (through !== undefined && number > through) break;
    checkWeek(number, matches, rulesOf(number));
    const played = season.play({
      matches,
      terms: termsOf(number),
      isPlayoff: league.playoffWeeks?.includes(number) === true,
      adjustments: league.adjustments?.filter(({ week }) => week === number) ?? [],
      countedAfter: () => order.countedAfter(index),
      bowledSince: (bowler, day) => order.bowledSince(index, bowler, day),
    });
    results.push(...played);
  }

  const week = through ?? weeks.at(-1)?.number ?? start.week;
  // These two belong to the whole season.
  const { segmentStarts, minGames } = rulesOf(Number.POSITIVE_INFINITY);
  const teams = teamsIn(league);
  for (const adjustment of league.adjustments ?? []) checkAdjustment(adjustment);
  for (const { team } of [...(league.adjustments ?? []), ...(league.divisions ?? [])])
    if (!teams.includes(team)) throw new LeagueError("invalid-schedule", `The league has no team named ${team}.`);
  return sheetOf(season, {
    week,
    rules: { ...rulesOf(week), segmentStarts, minGames },
    teams,
    divisions: new Map(league.divisions?.flatMap(({ team, division }) => (division ? [[team, division]] : []))),
    bowlers: teamsOfBowlers(league, results),
    matches: results,
    nextWeek: termsOf(week + 1),
  });
}

const byName = <Row extends { readonly name: string }>(rows: readonly Row[] = []): Map<string, Row> =>
  new Map(rows.map((row) => [row.name, row]));

/** The week that a league's starting figures stand after, or 0. */
export function weekOfStart({ start, matches = [] }: Partial<Pick<League, "start" | "matches">>): number {
  if (!start) return 0;
  const first = matches.reduce((least, { week }) => Math.min(least, week), matches[0]?.week ?? 1);
  return start.week ?? Math.max(0, first - 1);
}

/** The weeks that have a match or an adjustment, in order. */
export function weeksOf(
  league: Pick<League, "matches" | "adjustments" | "dates">,
): { number: number; date: string | null; isPostponed: boolean; matches: Match[] }[] {
  const weeks = new Map<number, Match[]>(league.adjustments?.map(({ week }) => [week, []]));
  for (const match of league.matches) {
    const ofWeek = weeks.get(match.week) ?? [];
    ofWeek.push(match);
    weeks.set(match.week, ofWeek);
  }
  const dates = new Map(league.dates?.map((given) => [given.week, given]));
  const inOrder = [...weeks].sort(([one], [other]) => one - other);
  return inOrder.map(([number, matches]) => {
    const given = dates.get(number);
    const date = given ? given.date : usualDateOf(matches);
    return { number, date, isPostponed: given?.postponed === true, matches };
  });
}

export const inOrderOfWeeks = <Change extends { readonly fromWeek: number }>(
  changes: readonly Change[] = [],
): Change[] => changes.toSorted((a, b) => a.fromWeek - b.fromWeek);

function rulesByWeek({ rules: given, ruleChanges }: League): (week: number) => LeagueRules {
  const first = leagueRules(given);
  let latest = first;
  const changes = inOrderOfWeeks(ruleChanges).map(({ fromWeek, rules }) => {
    checkWeekNumber(fromWeek);
    latest = leagueRules({ ...latest, ...rules });
    if (latest.discipline !== first.discipline)
      throw new LeagueError("invalid-rules", "The discipline is the same in every week.");
    return { fromWeek, rules: latest };
  });
  return (week) => changes.findLast(({ fromWeek }) => fromWeek <= week)?.rules ?? first;
}

function termsByWeek(league: League, rulesOf: (week: number) => LeagueRules): (week: number) => WeekTerms {
  const { bowlers = [], locks = [] } = league;
  const changes = inOrderOfWeeks(league.averageChanges);
  const highest = highestScore(rulesOf(1));
  for (const bowler of [...bowlers, ...changes]) checkEnteringAverage(bowler, highest);
  for (const lock of locks) checkLock(lock);
  const categories = new Map(league.categories?.map(({ bowler, category }) => [bowler, category]));
  return (week) => {
    const inForce = [...bowlers, ...changes.filter(({ fromWeek }) => fromWeek <= week)];
    const entering = new Map(inForce.map(({ name, enteringAverage }) => [name, enteringAverage]));
    const held = new Map(locks.filter((lock) => lock.week === week).map((lock) => [lock.bowler, lock]));
    return {
      rules: rulesOf(week),
      enteringAverageOf: (bowler) => entering.get(bowler) ?? null,
      categoryOf: (bowler) => categories.get(bowler) ?? null,
      heldRatingOf: (bowler) => held.get(bowler),
    };
  };
}

function teamsIn({ teams = [], matches, start }: League): string[] {
  const names = new Set(teams.map(({ name }) => name));
  for (const { sides } of matches) for (const { team } of sides) names.add(team);
  for (const { name } of start?.teams ?? []) names.add(name);
  return [...names];
}

/** Without rosters, a bowler belongs to the team for which they last had a line. */
function teamsOfBowlers(
  { teams, bowlers = [], start }: League,
  results: readonly MatchResult[],
): Map<string, string | null> {
  const teamOf = new Map<string, string | null>(
    [...bowlers, ...(start?.bowlers ?? [])].map(({ name }) => [name, null]),
  );
  for (const { name, roster } of teams ?? [])
    for (const member of roster) if (member !== null) teamOf.set(member, name);
  for (const { team, lines } of results.flatMap((match) => match.teams)) {
    for (const { bowler } of lines) {
      if (bowler === null) continue;
      if (!teams) teamOf.set(bowler, team);
      else if (!teamOf.has(bowler)) teamOf.set(bowler, null);
    }
  }
  return teamOf;
}
