import { FileError } from "../../../files/errors.ts";
import { groupBy } from "../../../files/group-by.ts";
import type { WeekRow } from "../../../files/league/one-night.ts";
import { isOfTeam } from "../../../files/league/team-totals.ts";
import { nameKey } from "../../../league/near-names.ts";
import type { LeagueState, Week } from "../log/state.ts";
import { type Names, teamIdsByName } from "../reading/names.ts";
import { spellingOf } from "./memory.ts";
import type { Questions } from "./questions.ts";

export interface TeamRow extends WeekRow {
  readonly teamId: number;
}

interface MatchedTeams {
  readonly rows: TeamRow[];
  /** A sentence for each team under whose name the file has another's bowlers. */
  readonly mixUps: string[];
}

const laneOf = ({ meeting }: WeekRow): number | null => (meeting && "lane" in meeting ? meeting.lane : null);

/** The rows, each with its team: the one that the file names, or else the one that the rosters show. */
export function withTeamsMatched(
  state: LeagueState,
  week: Week,
  names: Names,
  rows: readonly WeekRow[],
  questions: Questions,
): MatchedTeams {
  const teamNamed = teamIdsByName(state.teams, "is given as an answer");
  const teamNames = [...week.rosters.keys()].map(names.team);
  const ownTeams = new Map<string | null, number>();
  for (const [team, roster] of [...week.rosters, ...week.makeUpRosters])
    for (const id of roster) if (id !== null) ownTeams.set(names.bowler(id), team);

  /** The team on whose roster most of these bowlers are. */
  function teamOfMost(group: readonly WeekRow[]): number | undefined {
    const named = group.filter(({ bowler }) => bowler !== null && !isOfTeam(bowler));
    const byTeam = groupBy(named, ({ bowler }) => ownTeams.get(bowler));
    const most = byTeam.find(({ length }) => length > 1 && length > named.length / 2);
    return most && ownTeams.get(most[0].bowler);
  }

  function teamCalled(name: string, group: readonly WeekRow[]): number | undefined {
    const exact = state.teams.find((team) => nameKey(team.name) === nameKey(name));
    if (exact) return exact.id;
    const subject = { ask: "team", name } as const;
    const remembered = state.importing.teams.get(spellingOf(subject));
    const byRoster = teamOfMost(group);
    // A lane system may number its teams anew each night, so the rosters come before what is remembered.
    const answer = questions.answerTo(subject, remembered && !byRoster ? names.team(remembered) : undefined);
    if (answer) return teamNamed(answer);
    if (!byRoster) questions.ask(subject, teamNames);
    return byRoster;
  }

  const teams = new Map<WeekRow, number | undefined>();
  const mixUps: string[] = [];
  const unnamed = rows.filter(({ team }) => team === "");
  for (const group of groupBy(rows, ({ team }) => nameKey(team))) {
    if (group[0].team === "") continue;
    const team = teamCalled(group[0].team, group);
    const byRoster = teamOfMost(group);
    if (team && byRoster && team !== byRoster)
      mixUps.push(`The bowlers of ${names.team(byRoster)} would count for ${names.team(team)}.`);
    for (const row of group) teams.set(row, team);
  }
  for (const group of groupBy(unnamed, laneOf)) {
    const onLane = laneOf(group[0]) === null ? undefined : teamOfMost(group);
    for (const row of group) teams.set(row, onLane ?? ownTeams.get(row.bowler));
  }

  /** A substitute or a vacancy is surely of a team only between two of its rows, or in a file of that team alone. */
  const isOneTeam = new Set([...teams.values()].filter(Boolean)).size === 1;
  function teamAround(row: WeekRow): number | undefined {
    const place = rows.indexOf(row);
    const above = teams.get(rows.slice(0, place).findLast((other) => teams.get(other)) ?? row);
    const below = teams.get(rows.slice(place).find((other) => teams.get(other)) ?? row);
    return above === below || isOneTeam ? (above ?? below) : undefined;
  }

  for (const row of unnamed) {
    if (teams.get(row) || row.games.every((score) => score === null)) continue;
    if (isOfTeam(row.bowler)) throw new FileError("bad-row", "a team's totals need the team's name", row.line);
    const subject = { ask: "place", name: row.bowler ?? `The vacancy on line ${row.line}` } as const;
    const answer = questions.answerTo(subject);
    const team = answer ? teamNamed(answer) : teamAround(row);
    if (team) teams.set(row, team);
    else questions.ask(subject, teamNames);
  }
  const matched = rows.flatMap((row) => {
    const teamId = teams.get(row);
    return teamId ? { teamId, ...row } : [];
  });
  return { rows: matched, mixUps };
}
