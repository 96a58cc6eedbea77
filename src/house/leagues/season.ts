import { Averages, type WeekTerms } from "../../league/averages.ts";
import {
  type Match as EngineMatch,
  type LeagueRules,
  type MatchResult,
  type Pairing,
  positionRound,
} from "../../league/index.ts";
import { type MatchTotals, resultOf } from "../../league/match.ts";
import { type Ratings, ratingsIn, Season } from "../../league/season.ts";
import { segmentsOf } from "../../league/sheet.ts";
import { memoize } from "../memoize.ts";
import { Pacer } from "../pacer.ts";
import { hasBegun } from "./progress.ts";
import { linesOf } from "./results.ts";
import { type InForce, type LeagueState, type Lock, type Match, matchesIn, pairingOf, type Week } from "./state.ts";

// Puts a league through the engine. A week that has not changed is the same object as before, and what has been worked
// out for it is kept with it. So after a change only the matches whose scores or ratings differ are scored again.

/** A lock holds the rules and the ratings of its week, whatever has changed since. */
export function termsOf({ rules, enteringAverages, lock }: InForce & { readonly lock?: Lock | null }): WeekTerms {
  return {
    rules: lock?.rules ?? rules,
    enteringAverageOf: (bowler) => enteringAverages.get(Number(bowler)) ?? null,
    heldRatingOf: (bowler) => lock?.ratings.get(Number(bowler)),
  };
}

function engineMatchOf({ gamesPerNight }: LeagueState, week: Week, { lane, teams }: Match): EngineMatch {
  const sides = teams.map((team, side) => ({
    team: String(team),
    lane: lane + side,
    lines: linesOf(week, team, gamesPerNight),
  }));
  return { week: week.number, sides };
}

const keptFor = memoize<Week, { matches?: readonly EngineMatch[] }>(() => ({}));

export function engineMatchesOf(state: LeagueState, week: Week): readonly EngineMatch[] {
  const kept = keptFor(week);
  kept.matches ??= hasBegun(week) ? matchesIn(week).map((match) => engineMatchOf(state, week, match)) : [];
  return kept.matches;
}

const scoredBefore = memoize<EngineMatch, { figures?: number[]; totals?: MatchTotals }>(() => ({}));

/** The rules need no comparing, since a week whose rules change has new matches. */
function totalsOf(match: EngineMatch, rules: LeagueRules, ratings: Ratings): MatchTotals {
  const figures: number[] = [];
  for (const side of ratings) for (const rating of side) figures.push(rating?.average ?? -1, rating?.handicap ?? 0);
  const kept = scoredBefore(match);
  if (kept.totals && figures.every((figure, index) => figure === kept.figures?.[index])) return kept.totals;

  const { week, teams } = resultOf(match, rules, ratings);
  kept.figures = figures;
  kept.totals = { week, teams: teams.map(({ why: _why, lines: _lines, ...totals }) => totals) };
  return kept.totals;
}

function playWeek(season: Season, state: LeagueState, week: Week): void {
  season.playWith(totalsOf, engineMatchesOf(state, week), termsOf(week));
}

/** The season as it stood before a week, worked out in slices. */
export async function seasonBefore(state: LeagueState, number: number): Promise<Season> {
  const season = new Season();
  const pacer = new Pacer();
  for (const week of state.weeks.slice(0, Math.max(0, number - 1))) {
    playWeek(season, state, week);
    await pacer.letOthersRun();
  }
  return season;
}

/** A week's pairings. A position round that is not drawn follows the standings of `season`, which has come up to it. */
export function pairingsAfter(season: Season, state: LeagueState, week: Week): Pairing[] {
  if (week.matches) return week.matches.map(pairingOf);
  const teams = state.teams.map(({ id }) => String(id));
  const standings = segmentsOf(season, { week: week.number - 1, rules: state.rules, teams }).at(-1)?.standings ?? [];
  const byPlace = standings.map(({ team }) => Number(team));
  return positionRound(byPlace, state.firstLane);
}

/** Draws a position round, which is the one time that a command needs standings. */
export function drawOf(state: LeagueState, week: Week): Pairing[] {
  const season = new Season();
  for (const earlier of state.weeks.slice(0, week.number - 1)) playWeek(season, state, earlier);
  return pairingsAfter(season, state, week);
}

const averagesAfter = memoize<Week, { weeks?: readonly Week[]; averages?: Averages }>(() => ({}));

/** All that a command needs of the weeks before its own. */
export function averagesBefore(state: LeagueState, { number }: Week): Averages {
  const weeks = state.weeks.slice(0, number - 1);
  const last = weeks.at(-1);
  const kept = last ? averagesAfter(last) : {};
  if (kept.averages && weeks.every((week, index) => week === kept.weeks?.[index])) return kept.averages;

  kept.weeks = weeks;
  kept.averages = new Averages();
  for (const week of weeks) kept.averages.addWeek(engineMatchesOf(state, week));
  return kept.averages;
}

export function resultOfMatch(state: LeagueState, week: Week, match: Match): MatchResult {
  const terms = termsOf(week);
  const bowled = engineMatchOf(state, week, match);
  return resultOf(bowled, terms.rules, ratingsIn(bowled, averagesBefore(state, week), terms));
}
