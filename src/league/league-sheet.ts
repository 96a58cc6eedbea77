import type { WeekTerms } from "./averages.ts";
import { LeagueError } from "./errors.ts";
import { checkWeek, type League, type Match } from "./league.ts";
import type { MatchResult } from "./match.ts";
import { highestScore, isWithin, type LeagueRules, leagueRules } from "./rules.ts";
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
  const rules = leagueRules(league.rules);
  const highest = highestScore(rules);
  const termsOf = termsByWeek(league, rules);
  const weeks = byWeek(league.matches.filter((match) => through === undefined || match.week <= through));

  const season = new Season();
  const results: MatchResult[] = [];
  for (const [week, matches] of weeks) {
    checkWeek(week, matches, highest);
    results.push(...season.play(matches, termsOf(week)));
  }

  const week = through ?? weeks.at(-1)?.[0] ?? 0;
  const bowlers = teamsOfBowlers(league, results);
  return sheetOf(season, {
    week,
    rules,
    teams: teamsIn(league),
    bowlers,
    matches: results,
    nextWeek: termsOf(week + 1),
  });
}

function byWeek(matches: readonly Match[]): [number, Match[]][] {
  const weeks = new Map<number, Match[]>();
  for (const match of matches) {
    const ofWeek = weeks.get(match.week) ?? [];
    ofWeek.push(match);
    weeks.set(match.week, ofWeek);
  }
  return [...weeks].sort(([a], [b]) => a - b);
}

function termsByWeek({ bowlers = [], locks = [] }: League, rules: LeagueRules): (week: number) => WeekTerms {
  const highest = highestScore(rules);
  const entering = new Map<string, number | null>();
  for (const { name, enteringAverage = null } of bowlers) {
    if (enteringAverage !== null && !isWithin(enteringAverage, 0, highest))
      throw new LeagueError("invalid-score", `${name}'s entering average is not a whole number from 0 to ${highest}.`);
    entering.set(name, enteringAverage);
  }
  return (week) => {
    const held = new Map(locks.filter((lock) => lock.week === week).map((lock) => [lock.bowler, lock]));
    return {
      rules,
      enteringAverageOf: (bowler) => entering.get(bowler) ?? null,
      heldRatingOf: (bowler) => held.get(bowler),
    };
  };
}

function teamsIn({ teams = [], matches }: League): string[] {
  const names = new Set(teams.map(({ name }) => name));
  for (const { sides } of matches) for (const { team } of sides) names.add(team);
  return [...names];
}

/** Without rosters, a bowler belongs to the team for which they last had a line. */
function teamsOfBowlers({ teams, bowlers = [] }: League, results: readonly MatchResult[]): Map<string, string | null> {
  const teamOf = new Map<string, string | null>(bowlers.map(({ name }) => [name, null]));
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
