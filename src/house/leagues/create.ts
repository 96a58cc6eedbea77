import { nameKey } from "../../files/names.ts";
import { LeagueError } from "../../league/index.ts";
import { leagueRules } from "../../league/rules.ts";
import type { NewLeague } from "../../protocol/schemas/leagues.ts";
import { bowlerIdFor } from "../bowlers/bowlers.ts";
import type { Draft } from "../ledger/draft.ts";
import { cleanName } from "../names.ts";
import { applyToLeague } from "./change.ts";
import { averageEntered } from "./entering-averages.ts";
import type { EventOf, LeagueEvent } from "./events.ts";
import { lineupSizeFor, usualSize } from "./evolve-season.ts";
import { lastWholeWeek, scheduleAround } from "./joined-season.ts";
import { leagueLog } from "./league-log.ts";
import { type LeagueSnapshot, type LeagueState, weekNumbered } from "./state.ts";
import { checkTeams, type TeamWithIds, teamWithIds } from "./teams.ts";
import { linesWithIds, withWholeLineup } from "./typed-scores.ts";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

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
  return applyToLeague(draft, league, [...averages, ...(await scoresSoFar(draft, league.state, given))]);
}

function creation(given: NewLeague, teams: readonly TeamWithIds[]): EventOf<"created"> {
  const { gamesPerNight = 3, firstLane = 1, startDate, positionRounds, matches = [] } = given;
  const options = { teams: teams.length, weeks: given.weeks, firstLane, positionRounds };
  const weeks = scheduleAround(matches, teamIdsByName(teams), options).map((pairings, index) => ({
    date: startDate ? weeksAfter(startDate, index) : null,
    pairings,
  }));
  // The rules are stored whole, so that a default that changes later does not change this league.
  const rules = leagueRules(given.rules);
  const lineupSize = given.lineupSize ?? lineupSizeOf(given);
  return { type: "created", name: cleanName(given.name), rules, gamesPerNight, firstLane, lineupSize, teams, weeks };
}

/** As many as bowled in most of the latest matches, or else as are on most rosters. */
function lineupSizeOf({ teams, matches = [] }: NewLeague): number {
  const played = lastWholeWeek(matches, teams.length);
  const sides = matches.filter(({ week }) => week === played).flatMap(({ sides }) => sides);
  const bowled = sides.map(({ lines }) => Math.max(1, ...lines.map(({ slot }) => slot)));
  return sides.length > teams.length / 2 ? usualSize(bowled) : lineupSizeFor(teams.map(({ roster }) => roster));
}

/** Null past the year 9999, for which a date has no spelling. */
function weeksAfter(day: string, weeks: number): string | null {
  const date = new Date(Date.parse(day) + weeks * WEEK_MS);
  return date.getUTCFullYear() > 9999 ? null : date.toISOString().slice(0, 10);
}

/** A week that has been bowled stands as it was. Scores after the last of those are pre-bowls, and wait for the rest. */
async function scoresSoFar(draft: Draft, state: LeagueState, { matches = [] }: NewLeague): Promise<LeagueEvent[]> {
  const idOf = teamIdsByName(state.teams);
  const played = lastWholeWeek(matches, state.teams.length);
  const events: LeagueEvent[] = [];
  for (const match of matches) {
    const week = weekNumbered(state, match.week);
    for (const side of match.sides) {
      const team = idOf(side.team);
      const typed = await linesWithIds(draft, state, week, team, side.lines);
      const lines = week.number > played ? withWholeLineup(state, week, team, typed) : typed;
      events.push({ type: "scores-typed", week: week.id, team, bowledOn: null, lines });
    }
  }
  return events;
}

function teamIdsByName(teams: readonly { readonly name: string }[]): (name: string) => number {
  const ids = new Map(teams.map(({ name }, index) => [nameKey(name), index + 1]));
  return (name) => {
    const id = ids.get(nameKey(cleanName(name)));
    if (id === undefined) throw new LeagueError("invalid-schedule", `${name} has scores, but is not one of the teams.`);
    return id;
  };
}
