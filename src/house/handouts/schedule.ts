import type { LeagueSchedule } from "../../protocol/schemas/league/handouts.ts";
import type { LeagueState } from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { isUnderWay, latestWeekOf, nightAfter } from "../leagues/reading/progress.ts";
import { weeksOfTeam } from "../leagues/reading/views.ts";
import type { Source } from "../ledger/log.ts";
import { nightOf } from "./weeks.ts";

export async function scheduleOf(source: Source, state: LeagueState): Promise<LeagueSchedule> {
  const names = await Names.of(source, state);
  return {
    league: state.name,
    teams: state.teams.map(({ id, name }) => ({
      id,
      name,
      division: state.divisions.get(id) ?? null,
      ...weeksOfTeam(state, id),
    })),
    weeks: state.weeks.map((week) => ({
      ...nightOf(week),
      postponed: week.isPostponed,
      matches: week.matches?.map(({ lane, teams }) => ({ lane, teams: teams.map(names.namedTeam) })) ?? null,
    })),
    startWeek: state.start.week,
    holidays: state.holidays,
    nextWeek: nightAfter(state.weeks, latestWeekOf(state), isUnderWay)?.number ?? null,
  };
}
