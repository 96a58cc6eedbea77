import { leagueRules } from "../../../league/rules.ts";
import type { NewLeague } from "../../../protocol/schemas/leagues.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import { datesOf, lastWholeWeek, scheduleAround } from "../import/joined-season.ts";
import { factsOf } from "../import/season-facts.ts";
import type { EventOf, LeagueEvent } from "../log/events.ts";
import { lineupSizeFor, usualSize } from "../log/evolve-season.ts";
import { leagueLog } from "../log/league-log.ts";
import { type LeagueSnapshot, type LeagueState, weekNumbered } from "../log/state.ts";
import { teamIdsByName } from "../reading/names.ts";
import { appendAll, applyToLeague } from "./change.ts";
import { averageEntered } from "./entering-averages.ts";
import { countedTwice } from "./starting-figures.ts";
import { checkTeams, type TeamWithIds, teamWithIds } from "./teams.ts";
import { linesWithIds, withWholeLineup } from "./typed-scores.ts";

export async function createLeague(draft: Draft, given: NewLeague): Promise<LeagueSnapshot> {
  const teams: TeamWithIds[] = [];
  for (const team of given.teams) teams.push(await teamWithIds(draft, team));
  checkTeams(teams);
  const league = draft.create(leagueLog, creation(given, teams));

  const averages: LeagueEvent[] = [];
  for (const { name, enteringAverage } of given.bowlers ?? []) {
    if (enteringAverage === null) continue;
    averages.push(averageEntered(league.state, { id: await bowlerIdFor(draft, name), name }, enteringAverage));
  }
  const told = appendAll(draft, league, [...averages, ...(await factsOf(draft, league.state, given))]);
  return applyToLeague(draft, told, await scoresSoFar(draft, told.state, given));
}

function creation(given: NewLeague, teams: readonly TeamWithIds[]): EventOf<"created"> {
  const { gamesPerNight = 3, firstLane = 1 } = given;
  const dates = datesOf(given);
  const weeks = scheduleAround(given).map((pairings, index) => ({ date: dates[index] ?? null, pairings }));
  // The rules are stored whole, so that a default that changes later does not change this league.
  const rules = leagueRules(given.rules);
  const lineupSize = given.lineupSize ?? lineupSizeOf(given);
  return { type: "created", name: cleanName(given.name), rules, gamesPerNight, firstLane, lineupSize, teams, weeks };
}

/** As many as bowled in most of the latest matches, or else as are on most rosters. */
function lineupSizeOf(given: NewLeague): number {
  const { teams, matches = [] } = given;
  const played = lastWholeWeek(given, teams.length);
  const sides = matches.filter(({ week }) => week === played).flatMap(({ sides }) => sides);
  const bowled = sides.map(({ lines }) => Math.max(1, ...lines.map(({ slot }) => slot)));
  return sides.length > teams.length / 2 ? usualSize(bowled) : lineupSizeFor(teams.map(({ roster }) => roster));
}

/** A week that has been bowled stands as it was. Scores after the last of those are pre-bowls, and wait for the rest. */
async function scoresSoFar(draft: Draft, state: LeagueState, given: NewLeague): Promise<LeagueEvent[]> {
  const idOf = teamIdsByName(state.teams, "has scores");
  const played = lastWholeWeek(given, state.teams.length);
  const events: LeagueEvent[] = [];
  for (const match of given.matches ?? []) {
    const week = weekNumbered(state, match.week);
    if (week.number <= state.start.week) throw countedTwice(week.number);
    for (const side of match.sides) {
      const team = idOf(side.team);
      const typed = await linesWithIds(draft, state, week, team, side.lines);
      const lines = week.number > played ? withWholeLineup(state, week, team, typed) : typed;
      const bowledOn = side.bowledOn && side.bowledOn !== week.date ? side.bowledOn : null;
      events.push({ type: "scores-typed", week: week.id, team, bowledOn, lines });
    }
  }
  return events;
}
