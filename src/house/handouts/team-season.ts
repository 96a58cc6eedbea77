import { setImmediate as nextTurn } from "node:timers/promises";
import type { MatchTotals } from "../../league/match.ts";
import type { Season } from "../../league/season.ts";
import { byDivision } from "../../league/standings.ts";
import type { TeamSeason } from "../../protocol/schemas/league/handouts.ts";
import {
  findTeam,
  type LeagueSnapshot,
  type LeagueState,
  matchOfTeam,
  rosterOf,
  type Week,
} from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { isCarriedIn, teamsUpTo } from "../leagues/reading/progress.ts";
import {
  latestSeason,
  ratedWeekOf,
  type Scorebook,
  sharedScorebook,
  standingsAfter,
  termsOf,
} from "../leagues/reading/season.ts";
import { weeksOfTeam } from "../leagues/reading/views.ts";
import type { Source } from "../ledger/log.ts";
import { nightOf, sharedLatestWeek } from "./weeks.ts";

type TeamWeek = TeamSeason["weeks"][number];

/** Each week that the team is in the league, whether bowled or to come. Its starting figures stand for the first ones. */
export async function teamSeason(source: Source, league: LeagueSnapshot, id: number): Promise<TeamSeason> {
  const { state } = league;
  const { name } = findTeam(state, id);
  const names = await Names.of(source, state);
  const throughWeek = await sharedLatestWeek(source, league);

  const scorebook = await sharedScorebook(source, league);
  const season = await latestSeason(source, league);

  const outcomes = new Map<Week, Pick<TeamWeek, "result" | "standing">>();
  for (const week of state.weeks.slice(0, throughWeek)) {
    const result = resultOf(totalsIn(scorebook, season, week, id));
    const counts = result !== null || week.adjustments.has(id);
    if (counts) outcomes.set(week, { result, standing: standingAfter(season, state, week, id) });
    await nextTurn();
  }

  const isListed = (week: Week): boolean => outcomes.has(week) || (!isCarriedIn(state, week) && week.rosters.has(id));
  const weeks = state.weeks.filter(isListed).map((week): TeamWeek => {
    const match = matchOfTeam(week, id);
    const opponent = match?.teams.find((other) => other !== id);
    return {
      ...nightOf(week),
      lane: match ? match.lane + match.teams.indexOf(id) : null,
      opponent: opponent === undefined ? null : names.namedTeam(opponent),
      positionRound: week.matches === null,
      adjustment: week.adjustments.get(id) ?? null,
      ...(outcomes.get(week) ?? { result: null, standing: null }),
    };
  });

  const carried = state.start.teams.get(id);
  return {
    league: state.name,
    team: { id, name },
    division: state.divisions.get(id) ?? null,
    droppedFrom: weeksOfTeam(state, id).droppedFrom,
    throughWeek,
    roster: rosterAfter(season, state, throughWeek, id, names),
    start: carried ? { week: state.start.week, won: carried.won, lost: carried.lost } : null,
    weeks,
  };
}

type Totals = MatchTotals<number>["teams"][number];

/** A season keeps no totals of its playoffs. */
function totalsIn(scorebook: Scorebook, { totals }: Season<number>, week: Week, id: number): Totals | undefined {
  const match = matchOfTeam(week, id);
  const matches = week.playoff && match ? [ratedWeekOf(scorebook, week).resultOf(match)] : totals;
  const ofWeek: MatchTotals<number>[] = matches.filter((other) => other.week === week.number);
  return ofWeek.flatMap(({ teams }) => teams).find(({ team }) => team === id);
}

function resultOf(result: Totals | undefined): TeamWeek["result"] {
  if (!result || (result.games.every((total) => total === null) && result.points === 0)) return null;
  const { games: totals, forfeited, series, points } = result;
  return { totals, forfeited, series, points };
}

function standingAfter(season: Season<number>, state: LeagueState, { number }: Week, id: number): TeamWeek["standing"] {
  const table = standingsAfter(season, state, number, teamsUpTo(state, number));
  const rows = byDivision(table).flatMap(({ standings }) => standings);
  const own = rows.find(({ team }) => team === id);
  return own ? { place: own.place, won: own.won, lost: own.lost } : null;
}

/** The roster of the team's next night, or of its last. */
function rosterAfter(
  { averages }: Season<number>,
  state: LeagueState,
  week: number,
  id: number,
  names: Names,
): TeamSeason["roster"] {
  const own = state.weeks.filter(({ rosters }) => rosters.has(id));
  const inForce = own.find(({ number }) => number > week) ?? own.at(-1) ?? state;
  const terms = termsOf(state.weeks[week] ?? state);
  return rosterOf(inForce, id).map((member, index) => ({
    bowler: member === null ? null : names.namedBowler(member),
    reserve: index >= inForce.lineupSize,
    average: member === null ? null : (averages.ratingBefore(member, terms)?.average ?? null),
    games: member === null ? 0 : averages.tallyOf(member).games,
  }));
}
