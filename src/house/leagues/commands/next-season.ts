import type { NextSeason } from "../../../protocol/schemas/league/files.ts";
import type { NewLeague } from "../../../protocol/schemas/league/leagues.ts";
import type { Source } from "../../ledger/log.ts";
import { type LeagueState, rosterOf } from "../log/state.ts";
import { Names } from "../reading/names.ts";
import { scorebookOf, seasonBefore } from "../reading/season.ts";

/** The league that follows this one: its latest rules, teams and rosters, with final averages as entering averages. */
export async function nextSeasonOf(source: Source, state: LeagueState, given: NextSeason): Promise<NewLeague> {
  const names = await Names.of(source, state);
  const { averages } = await seasonBefore(scorebookOf(state), state.weeks.length + 1);
  const teams = state.teams.filter(({ id }) => state.rosters.has(id));

  /** One who has not bowled keeps the average that they came with. */
  function finalAverageOf(id: number): number | null {
    const { games, pins } = averages.tallyOf(id);
    return games > 0 ? Math.floor(pins / games) : (state.enteringAverages.get(id) ?? null);
  }
  const { rules, gamesPerNight, firstLane, time, minutes, lineupSize, forecasts } = state;
  return {
    weeks: state.weeks.length,
    ...given,
    rules,
    gamesPerNight,
    firstLane,
    time,
    minutes,
    lineupSize,
    forecasts,
    teams: teams.map(({ id, name }) => ({ name, roster: rosterOf(state, id).map(names.bowlerOrVacancy) })),
    bowlers: Array.from(state.bowlers, (id) => ({ name: names.bowler(id), enteringAverage: finalAverageOf(id) })),
    divisions: teams
      .filter(({ id }) => state.divisions.has(id))
      .map(({ id, name }) => ({ team: name, division: state.divisions.get(id) ?? null })),
    categories: Array.from(state.categories, ([id, category]) => ({ bowler: names.bowler(id), category })),
  };
}
