import { nameKey } from "../../files/names.ts";
import { LeagueError } from "../../league/index.ts";
import { highestScore, leagueRules } from "../../league/rules.ts";
import type { EnteringAverage, LeagueChange, NewLeague, Team } from "../../protocol/schemas/leagues.ts";
import { bowlerIdFor } from "../bowlers/bowlers.ts";
import type { Draft } from "../ledger/draft.ts";
import { hasBegun, type LeagueSnapshot, type LeagueState, leagueLog, teamOf } from "./league-log.ts";
import { lastWholeWeek, scheduleAround } from "./takeover.ts";
import { linesFor, withWholeLineup } from "./typed-scores.ts";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export async function createLeague(draft: Draft, given: NewLeague): Promise<LeagueSnapshot> {
  const { gamesPerNight = 3, firstLane = 1, startDate, positionRounds, matches = [], bowlers = [] } = given;
  const teams = [];
  for (const team of given.teams) teams.push(await withIds(draft, team));
  checkTeams(teams);
  const numberOf = teamNumbers(teams);
  const weeks = scheduleAround(matches, numberOf, {
    teams: teams.length,
    weeks: given.weeks,
    firstLane,
    positionRounds,
  }).map((pairings, index) => ({
    date: startDate ? new Date(Date.parse(startDate) + index * WEEK_MS).toISOString().slice(0, 10) : null,
    pairings,
  }));

  // The rules are stored whole, so that a default that changes later does not change this league.
  let league = draft.create(leagueLog, {
    type: "created",
    name: given.name.trim(),
    rules: leagueRules(given.rules),
    gamesPerNight,
    firstLane,
    teams,
    weeks,
  });
  for (const bowler of bowlers) if (bowler.enteringAverage !== null) league = await enterAverage(draft, league, bowler);
  const played = lastWholeWeek(matches, teams.length);
  for (const { week, sides } of matches) {
    for (const side of sides) {
      const team = numberOf(side.team);
      const given = await linesFor(draft, league.state, week, team, side.lines);
      const lines = week > played ? withWholeLineup(league.state, week, team, given) : given;
      league = draft.append(leagueLog, league, { type: "scores-typed", week, team, bowledOn: null, lines });
    }
  }
  return league;
}

function teamNumbers(teams: LeagueState["teams"]): (name: string) => number {
  const numbers = new Map(teams.map(({ name }, index) => [nameKey(name), index + 1]));
  return (name) => {
    const number = numbers.get(nameKey(name));
    if (number === undefined)
      throw new LeagueError("invalid-schedule", `${name} has scores, but is not one of the teams.`);
    return number;
  };
}

export function changeLeague(draft: Draft, league: LeagueSnapshot, { name, rules }: LeagueChange): LeagueSnapshot {
  const { state } = league;
  const { discipline } = leagueRules({ ...state.rules, ...rules });
  if (discipline !== state.rules.discipline && (state.weeks.some(hasBegun) || state.enteringAverages.size > 0)) {
    throw new LeagueError("invalid-rules", "The discipline cannot change once the league has scores or averages.");
  }
  return draft.append(leagueLog, league, { type: "changed", name: name?.trim(), rules });
}

/** Weeks already bowled keep the bowlers who bowled them. */
export async function changeTeam(
  draft: Draft,
  league: LeagueSnapshot,
  number: number,
  team: Team,
): Promise<LeagueSnapshot> {
  teamOf(league.state, number);
  const changed = await withIds(draft, team);
  checkTeams(league.state.teams.with(number - 1, changed));
  return draft.append(leagueLog, league, { type: "team-changed", team: number, ...changed });
}

export async function enterAverage(
  draft: Draft,
  league: LeagueSnapshot,
  { name, enteringAverage: average }: EnteringAverage,
): Promise<LeagueSnapshot> {
  const most = highestScore(league.state.rules);
  if (average !== null && average > most)
    throw new LeagueError("invalid-score", `${name}'s entering average is over the maximum of ${most}.`);
  return draft.append(leagueLog, league, {
    type: "average-entered",
    bowlerId: await bowlerIdFor(draft, name),
    average,
  });
}

async function withIds(draft: Draft, { name, roster }: Team): Promise<LeagueState["teams"][number]> {
  const ids: (number | null)[] = [];
  for (const member of roster) ids.push(member === null ? null : await bowlerIdFor(draft, member));
  return { name: name.trim(), roster: ids };
}

function checkTeams(teams: LeagueState["teams"]): void {
  const taken = new Map<string | number, string>();
  for (const { name, roster } of teams) {
    if (taken.has(nameKey(name))) throw new LeagueError("invalid-lineup", `Two teams are named ${name}.`);
    taken.set(nameKey(name), name);
    for (const [index, id] of roster.entries()) {
      if (id !== null && taken.has(id))
        throw new LeagueError(
          "invalid-lineup",
          `Bowler ${index + 1} of ${name} is already on the roster of ${taken.get(id)}.`,
        );
      if (id !== null) taken.set(id, name);
    }
  }
}
