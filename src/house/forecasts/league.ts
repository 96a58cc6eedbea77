import { DEFAULT_AVERAGE } from "../../bowling/forecast/bowler.ts";
import { type Expected, known, oneGame, together } from "../../competition/simulation.ts";
import { ratingAt } from "../../league/averages.ts";
import type { Race, SideToBowl, TitleChance, WeekToBowl } from "../../league/honours/title-race.ts";
import type { LeagueRules } from "../../league/index.ts";
import { mostRankPoints } from "../../league/rank-points.ts";
import type { Season } from "../../league/season.ts";
import { vacantRating } from "../../league/team-night.ts";
import type { LeagueForecast } from "../../protocol/schemas/forecasts.ts";
import { findTeam, type LeagueState, matchesIn, type Week } from "../leagues/log/state.ts";
import { type CountedSide, countedSidesOf, slotsInGame } from "../leagues/reading/lane-figures.ts";
import { hasScoresOrGames, isComplete, latestWeekOf, teamsUpTo } from "../leagues/reading/progress.ts";
import { ratedWeekOf, scorebookOf, seasonBefore, standingsAfter, termsOf } from "../leagues/reading/season.ts";
import { startersOf } from "../leagues/reading/starters.ts";

/** Where the weaker team gets a share of the gap, any base gives the same gaps. */
const ANY_BASE = 200;

/** The race for first place in the part of the season that the sheet is at. `run` simulates it on another thread. */
export async function leagueForecast(
  state: LeagueState,
  run: (race: Race) => Promise<TitleChance[]>,
): Promise<LeagueForecast> {
  const latest = Math.max(1, latestWeekOf(state));
  const starts = state.rules.segmentStarts;
  const first = Math.max(1, ...starts.filter((week) => week <= latest));
  const last = Math.min(state.weeks.length, ...starts.filter((week) => week > latest).map((week) => week - 1));
  const scorebook = scorebookOf(state);
  const season = await seasonBefore(scorebook, last + 1);
  const standings = standingsAfter(season, state, last, teamsUpTo(state, last));
  // While a playoff is still to be bowled, pins do not tell level teams apart.
  const awaitsPlayoff = state.weeks.slice(first - 1, last).some((week) => week.playoff && !isComplete(state, week));
  const runners = standings.map(({ team, division, won, pins, playoffPlace }) => {
    return { team, division, won, pins: awaitsPlayoff ? 0 : pins, playoffPlace, mayLose: 0, mayGain: 0 };
  });
  const runnerOf = (team: number) => runners.find((runner) => runner.team === team);
  /** The teams whose averages wait for a match of an earlier week. */
  const behind = new Set<number>();

  const weeks: WeekToBowl[] = [];
  for (const week of state.weeks.slice(Math.max(first - 1, state.start.week), last)) {
    if (week.playoff) continue;
    const isOver = isFinished(season, week, latest);
    const rated = !isOver && hasScoresOrGames(week) && ratedWeekOf(scorebook, week);
    const begun = rated ? matchesIn(week).map((match) => countedSidesOf(rated, match)) : [];
    const unsure = new Set([...behind, ...begun.flat().flatMap((side) => (awaitsNewcomer(side) ? side.teamId : []))]);
    const { rules } = termsOf(week);
    for (const { team, points, lost, unearned } of resultsInDoubt(season, week, unsure)) {
      const runner = runnerOf(team);
      if (!runner) continue;
      runner.mayLose += points;
      runner.mayGain += lost + unearned + mostRankPoints(rules, state.gamesPerNight);
    }
    if (isOver) continue;
    const counted = new Map(begun.flat().map((side) => [side.teamId, side]));
    // Points for a place in the week can still be lost until all have bowled.
    for (const { team, points } of totalsIn(season, week)) {
      const runner = runnerOf(team);
      if (runner) runner.won -= points - (counted.get(runner.team) as CountedSide).result.points;
    }
    const matches = week.matches?.map(({ teams }) => teams) ?? null;
    const bowling = matches?.flat() ?? [...week.rosters.keys()];
    const sides = bowling.map((team) => sideToBowl(state, season, week, team, counted.get(team)));
    weeks.push({ rules, matches, sides });
    // A make-up that counts as it was bowled changes no week before that day.
    if (rules.makeUps === "as-bowled" && week.number < latest) continue;
    for (const { team, finished } of sides) if (finished.includes(false)) behind.add(team);
  }

  const chances = await run({ runners, weeks });
  return {
    weeksLeft: weeks.length,
    teams: chances.map(({ team: teamId, chance, status }) => {
      const division = state.divisions.get(teamId) ?? null;
      return { teamId, name: findTeam(state, teamId).name, division, chance, status };
    }),
  };
}

const totalsIn = ({ totals }: Season<number>, { number }: Week) =>
  totals.filter(({ week }) => week === number).flatMap(({ teams }) => teams);

/** A newcomer's handicap follows from the whole night, so each game moves it for the games before. */
const awaitsNewcomer = ({ result }: CountedSide): boolean =>
  result.games.includes(null) && result.lines.some(({ rating }) => rating?.isNew);

/** The results that rest on these teams' averages. Points for a place in the week rest on everybody's. */
function resultsInDoubt({ totals }: Season<number>, week: Week, unsure: ReadonlySet<number>) {
  const isRanked = unsure.size > 0 && mostRankPoints(termsOf(week).rules, 1) > 0;
  return totals
    .filter((match) => match.week === week.number)
    .flatMap(({ teams }) => (isRanked || teams.some(({ team }) => unsure.has(team)) ? teams : []));
}

/** Once the league has moved on, a week does not wait for a bye that nobody bowled. */
function isFinished(season: Season<number>, week: Week, latest: number): boolean {
  if (week.matches?.length === 0) return true;
  const matches = season.totals.filter((match) => match.week === week.number);
  const awaited = matches.filter(({ teams }) => teams.length > 1 || week.number >= latest);
  return hasScoresOrGames(week) && awaited.every(({ teams }) => teams.every(({ games }) => !games.includes(null)));
}

function sideToBowl(
  state: LeagueState,
  season: Season<number>,
  week: Week,
  team: number,
  counted: CountedSide | undefined,
): SideToBowl {
  const terms = termsOf(week);
  const { rules } = terms;
  function usualGame(bowlerId: number | null): Expected {
    if (bowlerId === null) return known(withHandicap(vacantRating(rules), rules));
    const rating = season.averages.ratingBefore(bowlerId, terms);
    return oneGame(withHandicap(rating ?? ratingAt(DEFAULT_AVERAGE, "No average yet", rules), rules));
  }
  const hasSlotPoints = rules.matchGamePoints + rules.matchSeriesPoints > 0;
  const asNeeded = (slots: Expected[]): Expected[] => (hasSlotPoints ? slots : [together(slots)]);

  const usual = startersOf(week, team).map(usualGame);
  const games = Array.from({ length: state.gamesPerNight }, (_, index) => {
    if (counted?.result.forfeited.includes(index + 1)) return [];
    const slots = (counted ? slotsInGame(counted, index + 1) : []).map((slot) =>
      slot.counted === null ? usualGame(slot.bowlerId) : known(slot.counted + slot.handicap),
    );
    const total = counted?.result.games[index] ?? null;
    if (total !== null && slots.length < usual.length) return [known(total)];
    return asNeeded(slots.length > 0 ? slots : usual);
  });
  return {
    team,
    games,
    finished: games.map((_, game) => typeof counted?.result.games[game] === "number"),
    targets: asNeeded(usual.map(({ mean }) => known(mean - rules.byeMargin))).map(({ mean }) => mean),
  };
}

function withHandicap({ average, handicap }: { average: number; handicap: number }, rules: LeagueRules): number {
  return average + (rules.teamDifference ? (rules.percent / 100) * (ANY_BASE - average) : handicap);
}
