import type { TeamResult } from "../../league/index.ts";
import type { Season } from "../../league/season.ts";
import { byDivision } from "../../league/standings.ts";
import type { TeamSeason } from "../../protocol/schemas/handouts.ts";
import { findTeam, type LeagueState, matchOfTeam, rosterOf, type Week } from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { latestWeekOf, teamsUpTo } from "../leagues/reading/progress.ts";
import { seasonBefore, standingsAfter, termsOf } from "../leagues/reading/season.ts";
import { weeksOfTeam } from "../leagues/reading/views.ts";
import type { Source } from "../ledger/log.ts";
import { nightOf, playedWeeks } from "./weeks.ts";

type TeamWeek = TeamSeason["weeks"][number];

/** Each week that the team is in the league, whether bowled or to come. Its starting figures stand for the first ones. */
export async function teamSeason(source: Source, state: LeagueState, id: number): Promise<TeamSeason> {
  const { name } = findTeam(state, id);
  const names = await Names.of(source, state);
  const throughWeek = latestWeekOf(state);

  const outcomes = new Map<Week, Pick<TeamWeek, "result" | "standing">>();
  for await (const { week, teams, season } of playedWeeks(state)) {
    const result = resultOf(teams.find(({ team }) => team === id));
    const counts = result !== null || week.adjustments.has(id);
    if (counts) outcomes.set(week, { result, standing: standingAfter(season, state, week, id) });
  }

  const isListed = (week: Week): boolean =>
    outcomes.has(week) || (week.number > state.start.week && week.rosters.has(id));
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
    roster: await rosterAfter(state, throughWeek, id, names),
    start: carried ? { week: state.start.week, won: carried.won, lost: carried.lost } : null,
    weeks,
  };
}

function resultOf(result: TeamResult<number> | undefined): TeamWeek["result"] {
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
async function rosterAfter(state: LeagueState, week: number, id: number, names: Names): Promise<TeamSeason["roster"]> {
  const own = state.weeks.filter(({ rosters }) => rosters.has(id));
  const inForce = own.find(({ number }) => number > week) ?? own.at(-1) ?? state;
  const { averages } = await seasonBefore(state, week + 1);
  const terms = termsOf(state.weeks[week] ?? state);
  return rosterOf(inForce, id).map((member, index) => ({
    bowler: member === null ? null : names.namedBowler(member),
    reserve: index >= inForce.lineupSize,
    average: member === null ? null : (averages.ratingBefore(member, terms)?.average ?? null),
    games: member === null ? 0 : averages.tallyOf(member).games,
  }));
}
