import { setImmediate as nextTurn } from "node:timers/promises";
import { Averages, type Rating, type WeekTerms } from "../../../league/averages.ts";
import {
  type LeagueRules,
  type Match,
  type MatchResult,
  type Pairing,
  positionRound,
  type Standing,
} from "../../../league/index.ts";
import { dayOfBowler, isBowled } from "../../../league/league.ts";
import { BowlingOrder } from "../../../league/make-ups.ts";
import { Season, type SeasonWeek, scoreMatch } from "../../../league/season.ts";
import { segmentsOf } from "../../../league/sheet.ts";
import { orderOfPositions } from "../../../league/standings.ts";
import { daysAfter } from "../../calendar.ts";
import type { Source } from "../../ledger/log.ts";
import { projection } from "../../ledger/projection.ts";
import { sizeOf } from "../log/size.ts";
import {
  type InForce,
  type LeagueSnapshot,
  type LeagueState,
  type Lock,
  matchesIn,
  pairingOf,
  rosterOnNight,
  type Week,
} from "../log/state.ts";
import { hasScoresOrGames, lastNightOf, latestWeekOf, teamsOpposedIn } from "./progress.ts";
import { bowledMatchOf, type MatchWithGames, matchWith } from "./slot-results.ts";

// Puts a league through the engine, with ids for keys. Everything here follows from the state that it is given.

/** A lock holds the rules and the ratings of its week, whatever has changed since. */
export function termsOf({
  rules,
  enteringAverages,
  categories,
  lock,
}: InForce & { readonly lock?: Lock | null }): WeekTerms<number> {
  return {
    rules: lock?.rules ?? rules,
    enteringAverageOf: (bowler) => enteringAverages.get(bowler) ?? null,
    categoryOf: (bowler) => categories.get(bowler) ?? null,
    heldRatingOf: (bowler) => lock?.ratings.get(bowler),
  };
}

/** The rules that a week is scored by. Two of them belong to the whole season. */
export function rulesOfWeek(state: LeagueState, week: InForce): LeagueRules {
  const { segmentStarts, minGames } = state.rules;
  return { ...termsOf(week).rules, segmentStarts, minGames };
}

export function bowledMatchesOf(state: LeagueState, week: Week): Match<number>[] {
  return hasScoresOrGames(week) ? matchesIn(week).map((match) => bowledMatchOf(state, week, match)) : [];
}

function orderOf({ weeks }: LeagueState, matchesOf: (week: Week) => Match<number>[]): BowlingOrder<number> {
  return new BowlingOrder(
    weeks.map((week) => ({
      date: week.date,
      isPostponed: week.isPostponed,
      matches: matchesOf(week),
      makeUps: termsOf(week).rules.makeUps,
    })),
  );
}

/** The days alone decide this, so no score is read. */
export function hasMakeUps(state: LeagueState): boolean {
  const withoutLines = (week: Week): Match<number>[] =>
    hasScoresOrGames(week) ? matchesIn(week).map((match) => matchWith(() => [], week, match)) : [];
  return orderOf(state, withoutLines).hasMakeUps;
}

/** A league's scores as the engine takes them. Making it reads every score, so one serves a whole piece of work. */
export interface Scorebook {
  readonly state: LeagueState;
  readonly order: BowlingOrder<number>;
  weekOf(week: Week): SeasonWeek<number>;
}

export function scorebookOf(state: LeagueState): Scorebook {
  const matches = state.weeks.map((week) => bowledMatchesOf(state, week));
  const matchesOf = ({ number }: Week): Match<number>[] => matches[number - 1] as Match<number>[];
  const order = orderOf(state, matchesOf);
  const weekOf = (week: Week): SeasonWeek<number> => ({
    matches: matchesOf(week),
    terms: termsOf(week),
    isPlayoff: week.playoff,
    adjustments: Array.from(week.adjustments, ([team, given]) => ({ week: week.number, team, ...given })),
    countedAfter: () => order.countedAfter(week.number - 1),
    bowledSince: (bowler, day) => order.bowledSince(week.number - 1, bowler, day),
  });
  return { state, order, weekOf };
}

/** The season as it stood before a week. A ball may go ahead between two weeks. */
export async function seasonBefore({ state, weekOf }: Scorebook, number: number): Promise<Season<number>> {
  const season = new Season(state.start);
  for (const week of state.weeks.slice(0, Math.max(0, number - 1)))
    if (season.play(weekOf(week)).length > 0) await nextTurn();
  return season;
}

// Each team and bowler has a page of its own, and all of them rest on these two. Both are weighed by estimate.

const BYTES_OF_A_SCORE = 150;
const BYTES_OF_A_MATCH = 2000;

export const sharedScorebook = projection(
  "league-scorebook",
  (_: Source, { state }: LeagueSnapshot) => scorebookOf(state),
  ({ state }) => BYTES_OF_A_SCORE * sizeOf(state).scores,
);

/** As it stands after the week that the sheet is at. Nobody may play it on. */
export const latestSeason = projection(
  "league-season",
  async (source: Source, league: LeagueSnapshot) =>
    seasonBefore(await sharedScorebook(source, league), latestWeekOf(league.state) + 1),
  ({ totals, averages }) => BYTES_OF_A_MATCH * (totals.length + averages.bowlers.length),
);

/** The table of these teams in the segment that a week is in. */
export function standingsAfter(
  season: Season<number>,
  { rules, divisions }: Pick<LeagueState, "rules" | "divisions">,
  week: number,
  teams: readonly number[],
): readonly Standing<number>[] {
  return segmentsOf(season, { week, rules, teams, divisions }).at(-1)?.standings ?? [];
}

/** A week's pairings. A position round that is not drawn follows the standings of `season`, which has come up to it. */
export function pairingsAfter(season: Season<number>, state: LeagueState, week: Week): Pairing[] {
  if (week.matches) return week.matches.map(pairingOf);
  const teams = state.teams.map(({ id }) => id).filter((id) => week.rosters.has(id));
  return positionRound(orderOfPositions(standingsAfter(season, state, week.number - 1, teams)), state.firstLane);
}

/** One week, with the averages that it began with. That is all that a command needs of the weeks before its own. */
export interface RatedWeek {
  readonly week: Week;
  /** What a bowler bowls off, on the day on which they do or are to. Null if they have no average yet. */
  ratingOf(bowlerId: number): Rating | null;
  resultOf(match: MatchWithGames): MatchResult<number>;
}

export function ratedWeekOf({ state, order, weekOf }: Scorebook, week: Week): RatedWeek {
  const averages = new Averages(state.start.bowlers);
  for (let index = 0; index < week.number - 1; index++) averages.add(order.countedAfter(index));
  const bowled = weekOf(week);
  let days: Map<number | null, string | null> | undefined;
  return {
    week,
    ratingOf(bowlerId) {
      days ??= daysOfBowlers(state, week, bowled.matches);
      return averages.ratingBefore(bowlerId, bowled.terms, bowled.bowledSince(bowlerId, days.get(bowlerId) ?? null));
    },
    resultOf(match) {
      const own = bowled.matches.find(({ sides }) => sides[0]?.team === match.teams[0]);
      return scoreMatch(own ?? bowledMatchOf(state, week, match), averages, bowled);
    },
  };
}

/** When each bowls a week. A match that later nights have passed by will be bowled after the last of those. */
function daysOfBowlers(
  state: LeagueState,
  week: Week,
  bowled: readonly Match<number>[],
): Map<number | null, string | null> {
  const days = new Map<number | null, string | null>();
  const sides = bowled.flatMap((match) => match.sides).filter(({ lines }) => lines.length > 0);
  const toBowl = teamsOpposedIn(week).filter((team) => !sides.some((side) => side.team === team));
  const lastNight = toBowl.length > 0 && week.date && lastNightOf(state);
  if (lastNight && week.date && lastNight > week.date)
    for (const id of toBowl.flatMap((team) => rosterOnNight(week, team))) days.set(id, daysAfter(lastNight, 1));
  for (const { team, bowledOn = null } of sides) for (const id of rosterOnNight(week, team)) days.set(id, bowledOn);
  // One who is absent from their own team may bowl for another, on that team's day.
  const lines = sides.flatMap((side) => side.lines.map((line) => ({ side, line })));
  const present = lines.filter(({ line }) => line.games.some(isBowled) || !line.games.includes("absent"));
  for (const { side, line } of [...lines, ...present]) days.set(line.bowler, dayOfBowler(side, line.bowler));
  return days;
}

export const ratingsBefore = (state: LeagueState, week: Week): RatedWeek["ratingOf"] =>
  ratedWeekOf(scorebookOf(state), week).ratingOf;
