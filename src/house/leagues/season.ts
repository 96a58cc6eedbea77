import { Averages, type WeekTerms } from "../../league/averages.ts";
import {
  type Match as EngineMatch,
  type LeagueRules,
  type MatchResult,
  type Pairing,
  positionRound,
} from "../../league/index.ts";
import { type MatchTotals, resultOf } from "../../league/match.ts";
import { type MatchScorer, type Ratings, ratingsIn, Season } from "../../league/season.ts";
import { segmentsOf } from "../../league/sheet.ts";
import type { Draft } from "../ledger/draft.ts";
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

function engineMatchesOf(state: LeagueState, week: Week): readonly EngineMatch[] {
  const kept = keptFor(week);
  kept.matches ??= hasBegun(week) ? matchesIn(week).map((match) => engineMatchOf(state, week, match)) : [];
  return kept.matches;
}

export async function prepareWeeks(state: LeagueState): Promise<void> {
  await new Pacer().map(state.weeks, (week) => engineMatchesOf(state, week));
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

async function playInSlices<Totals extends MatchTotals>(
  season: Season,
  score: MatchScorer<Totals>,
  [state, week]: [LeagueState, Week],
  pacer: Pacer,
): Promise<Totals[]> {
  const matches = engineMatchesOf(state, week);
  const terms = termsOf(week);
  const results: Totals[] = [];
  for (const match of matches) {
    results.push(season.playMatch(score, match, terms));
    await pacer.letOthersRun();
  }
  season.endWeek(matches);
  return results;
}

/** The last season that was worked out for a league, whose list of teams stands for it from version to version. */
const lastPlayed = memoize<LeagueState["teams"], { weeks: readonly Week[]; season: Season }>(() => ({
  weeks: [],
  season: new Season(),
}));

/** The season as it stood before a week. Most changes are to the latest week, and leave this as it was. */
export async function seasonBefore(state: LeagueState, number: number): Promise<Season> {
  const weeks = state.weeks.slice(0, Math.max(0, number - 1));
  const kept = lastPlayed(state.teams);
  const canGoOn = kept.weeks.every((week, index) => week === weeks[index]);
  const toPlay = canGoOn ? weeks.slice(kept.weeks.length) : weeks;
  const season = new Season(canGoOn ? kept.season : undefined);
  if (toPlay.length === 0) return season;

  const pacer = new Pacer();
  for (const week of toPlay) await playInSlices(season, totalsOf, [state, week], pacer);
  kept.weeks = weeks;
  kept.season = new Season(season);
  return season;
}

/** Plays the week that a season has come up to, with every figure explained. */
export function playWeek(season: Season, state: LeagueState, week: Week): Promise<MatchResult[]> {
  return playInSlices(season, resultOf, [state, week], new Pacer());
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
export async function drawOf(draft: Draft, state: LeagueState, week: Week): Promise<Pairing[]> {
  // What is worked out meanwhile is kept with its weeks, so under the lock only a late change is left to score.
  await draft.outsideLock("standings", () => seasonBefore(state, week.number));
  return pairingsAfter(await seasonBefore(state, week.number), state, week);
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
