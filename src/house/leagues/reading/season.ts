import { Averages, type Rating, type WeekTerms } from "../../../league/averages.ts";
import {
  type Match as EngineMatch,
  type LeagueRules,
  type MatchResult,
  type Pairing,
  positionRound,
  type Side,
} from "../../../league/index.ts";
import { BowlingOrder } from "../../../league/make-ups.ts";
import { type MatchTotals, resultOf } from "../../../league/match.ts";
import { type MatchScorer, type Ratings, ratingsIn, Season, type SeasonWeek } from "../../../league/season.ts";
import { segmentsOf } from "../../../league/sheet.ts";
import { orderOfPositions } from "../../../league/standings.ts";
import type { Draft } from "../../ledger/draft.ts";
import { memoize } from "../../memoize.ts";
import { Pacer } from "../../pacer.ts";
import {
  type InForce,
  type LeagueState,
  type Lock,
  type Match,
  matchesIn,
  pairingOf,
  type Week,
} from "../log/state.ts";
import { hasBegun, latestWeekOf } from "./progress.ts";
import { linesOf } from "./results.ts";

// Puts a league through the engine. A week that has not changed is the same object as before, and what has been worked
// out for it is kept with it. So after a change only the matches whose scores or ratings differ are scored again.

/** A lock holds the rules and the ratings of its week, whatever has changed since. */
export function termsOf({
  rules,
  enteringAverages,
  categories,
  lock,
}: InForce & { readonly lock?: Lock | null }): WeekTerms {
  return {
    rules: lock?.rules ?? rules,
    enteringAverageOf: (bowler) => enteringAverages.get(Number(bowler)) ?? null,
    categoryOf: (bowler) => categories.get(Number(bowler)) ?? null,
    heldRatingOf: (bowler) => lock?.ratings.get(Number(bowler)),
  };
}

/** The rules that a week is scored by. Two of them belong to the whole season. */
export function rulesOfWeek(state: LeagueState, week: InForce): LeagueRules {
  const { segmentStarts, minGames } = state.rules;
  return { ...termsOf(week).rules, segmentStarts, minGames };
}

function engineMatchOf({ gamesPerNight }: LeagueState, week: Week, { lane, teams, games }: Match): EngineMatch {
  const sides = teams.map((team, side) => ({
    team: String(team),
    lane: lane + side,
    lines: linesOf(week, team, gamesPerNight),
    bowledOn: laterOf(week.typed.get(team)?.bowledOn, games[0]?.day),
  }));
  return { week: week.number, sides };
}

const laterOf = (one: string | null = null, other: string | null = null): string | null =>
  one === null || (other !== null && other > one) ? other : one;

const keptFor = memoize<Week, { matches?: readonly EngineMatch[] }>(() => ({}));

export function engineMatchesOf(state: LeagueState, week: Week): readonly EngineMatch[] {
  const kept = keptFor(week);
  kept.matches ??= hasBegun(week) ? matchesIn(week).map((match) => engineMatchOf(state, week, match)) : [];
  return kept.matches;
}

export async function prepareWeeks(state: LeagueState): Promise<void> {
  await new Pacer().map(state.weeks, (week) => engineMatchesOf(state, week));
}

const orders = memoize<readonly Week[], { order?: BowlingOrder }>(() => ({}));

function orderOf(state: LeagueState): BowlingOrder {
  const kept = orders(state.weeks);
  kept.order ??= new BowlingOrder(
    state.weeks.map((week) => ({
      date: week.date,
      isPostponed: week.isPostponed,
      matches: engineMatchesOf(state, week),
      makeUps: termsOf(week).rules.makeUps,
    })),
  );
  return kept.order;
}

/** With a make-up that counts as bowled, a week can rest on later ones too. */
export const hasMakeUps = (state: LeagueState): boolean => orderOf(state).hasMakeUps;

/** Whether a team's night is a make-up that was bowled after a week to which the sheet has not yet come. */
export function isAheadOfTheSheet(state: LeagueState, week: Week, team: string): boolean {
  const sides = engineMatchesOf(state, week).flatMap((match) => match.sides);
  const side = sides.find((one) => one.team === team);
  return side !== undefined && orderOf(state).countsLaterThan(side, latestWeekOf(state) - 1);
}

function seasonWeekOf(state: LeagueState, week: Week): SeasonWeek {
  const order = orderOf(state);
  return {
    matches: engineMatchesOf(state, week),
    terms: termsOf(week),
    isPlayoff: week.playoff,
    adjustments: Array.from(week.adjustments, ([team, given]) => ({ week: week.number, team: String(team), ...given })),
    countedAfter: () => order.countedAfter(week.number - 1),
    bowledSince: (side, bowler) => order.bowledSince(side, bowler),
  };
}

/** What the first weeks of a season were worked out from. */
interface Inputs {
  readonly start: LeagueState["start"];
  readonly weeks: readonly Week[];
  readonly makeUps: BowlingOrder | null;
}

function inputsOf(state: LeagueState, weekCount: number): Inputs {
  return {
    start: state.start,
    weeks: state.weeks.slice(0, weekCount),
    makeUps: hasMakeUps(state) ? orderOf(state) : null,
  };
}

/** Whether the later inputs only add weeks to the earlier. */
function isStartOf(earlier: Inputs, { start, weeks, makeUps }: Inputs): boolean {
  return (
    earlier.start === start &&
    earlier.makeUps === makeUps &&
    earlier.weeks.every((week, index) => week === weeks[index])
  );
}

const scoredBefore = memoize<EngineMatch, { figures?: number[]; totals?: MatchTotals }>(() => ({}));

/** The rules need no comparing, since a week whose rules change has new matches. */
function totalsOf(match: EngineMatch, rules: LeagueRules, ratings: Ratings): MatchTotals {
  const figures: number[] = [];
  for (const side of ratings) for (const rating of side) figures.push(...figuresOf(rating));
  const kept = scoredBefore(match);
  if (kept.totals && figures.every((figure, index) => figure === kept.figures?.[index])) return kept.totals;

  const { week, teams } = resultOf(match, rules, ratings);
  kept.figures = figures;
  kept.totals = { week, teams: teams.map(({ why: _why, lines: _lines, ...totals }) => totals) };
  return kept.totals;
}

/** All of a rating that bears on a score. No average is -1. */
function figuresOf(rating: Rating | null): number[] {
  if (!rating) return [-1, 0, 0, 0];
  return [rating.average, rating.handicap, rating.isNew ? 1 : 0, rating.ifAbsent?.handicap ?? 0];
}

async function playInSlices<Totals extends MatchTotals>(
  season: Season,
  score: MatchScorer<Totals>,
  [state, week]: [LeagueState, Week],
  pacer: Pacer,
): Promise<Totals[]> {
  const played = seasonWeekOf(state, week);
  const results: Totals[] = [];
  for (const match of played.matches) {
    results.push(season.playMatch(score, match, played));
    await pacer.letOthersRun();
  }
  return season.endWeek(played, results);
}

/** The last season that was worked out for a league, whose list of teams stands for it from version to version. */
const lastPlayed = memoize<LeagueState["teams"], { last?: Inputs & { season: Season } }>(() => ({}));

/** The season as it stood before a week. Most changes are to the latest week, and leave this as it was. */
export async function seasonBefore(state: LeagueState, number: number): Promise<Season> {
  const inputs = inputsOf(state, Math.max(0, number - 1));
  const kept = lastPlayed(state.teams);
  const { last } = kept;
  const canGoOn = last && isStartOf(last, inputs);
  const toPlay = inputs.weeks.slice(canGoOn ? last.weeks.length : 0);
  const season = new Season(canGoOn ? last.season : state.start);
  if (toPlay.length === 0) return season;

  const pacer = new Pacer();
  for (const week of toPlay) await playInSlices(season, totalsOf, [state, week], pacer);
  kept.last = { ...inputs, season: new Season(season) };
  return season;
}

/** Plays the week that a season has come up to, with every figure explained. */
export function playWeek(season: Season, state: LeagueState, week: Week): Promise<MatchResult[]> {
  return playInSlices(season, resultOf, [state, week], new Pacer());
}

/** A week's pairings. A position round that is not drawn follows the standings of `season`, which has come up to it. */
export function pairingsAfter(season: Season, state: LeagueState, week: Week): Pairing[] {
  if (week.matches) return week.matches.map(pairingOf);
  const teams = state.teams.filter(({ id }) => week.rosters.has(id)).map(({ id }) => String(id));
  const plan = { week: week.number - 1, rules: state.rules, teams, divisions: divisionsOf(state) };
  const byPlace = orderOfPositions(segmentsOf(season, plan).at(-1)?.standings ?? []).map(Number);
  return positionRound(byPlace, state.firstLane);
}

export const divisionsOf = ({ divisions }: LeagueState): Map<string, string> =>
  new Map(Array.from(divisions, ([team, division]) => [String(team), division]));

/** Draws a position round, which is the one time that a command needs standings. */
export async function drawOf(draft: Draft, state: LeagueState, week: Week): Promise<Pairing[]> {
  // What is worked out meanwhile is kept with its weeks, so under the lock only a late change is left to score.
  await draft.outsideLock("standings", () => seasonBefore(state, week.number));
  return pairingsAfter(await seasonBefore(state, week.number), state, week);
}

const averagesAfter = memoize<Week, { last?: Inputs & { averages: Averages } }>(() => ({}));

/** All that a command needs of the weeks before its own. */
function averagesBefore(state: LeagueState, { number }: Week): Averages {
  const inputs = inputsOf(state, number - 1);
  const previous = inputs.weeks.at(-1);
  const kept = previous ? averagesAfter(previous) : {};
  if (kept.last && isStartOf(kept.last, inputs)) return kept.last.averages;

  const averages = new Averages(state.start.bowlers);
  for (const index of inputs.weeks.keys()) averages.add(orderOf(state).countedAfter(index));
  kept.last = { ...inputs, averages };
  return averages;
}

/** What a bowler bowls off in a week, on the day on which their team does. Null if they have no average yet. */
export function ratingsBefore(state: LeagueState, week: Week): (bowlerId: number) => Rating | null {
  const averages = averagesBefore(state, week);
  const { matches, terms, bowledSince } = seasonWeekOf(state, week);
  const sides = new Map<string | null, Side>();
  for (const side of matches.flatMap((match) => match.sides))
    for (const { bowler } of side.lines) sides.set(bowler, side);
  return (bowlerId) => {
    const bowler = String(bowlerId);
    const side = sides.get(bowler);
    return averages.ratingBefore(bowler, terms, side && bowledSince(side, bowler));
  };
}

export function resultOfMatch(state: LeagueState, week: Week, match: Match): MatchResult {
  const played = seasonWeekOf(state, week);
  const bowled = played.matches[matchesIn(week).indexOf(match)] ?? engineMatchOf(state, week, match);
  return resultOf(bowled, played.terms.rules, ratingsIn(bowled, averagesBefore(state, week), played));
}

/** Whether every match of a week has all its scores. A team with a bye need not have bowled. */
export function isComplete(state: LeagueState, week: Week): boolean {
  if (!week.matches || !hasBegun(week)) return false;
  return week.matches.every((match) => match.teams.length < 2 || resultOfMatch(state, week, match).complete);
}
