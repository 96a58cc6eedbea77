import type { League, LeagueWeek } from "../../protocol/index.ts";

// A team's name can change, so everything about a team is found by its id.

export function teamWithId({ teams }: League, id: number): League["teams"][number] {
  const team = teams.find((team) => team.id === id);
  if (!team) throw new Error(`The league has no team ${id}.`);
  return team;
}

export function matchOfTeam({ results }: LeagueWeek, id: number): LeagueWeek["results"][number] | undefined {
  return results.find(({ teams }) => teams.some(({ teamId }) => teamId === id));
}

export function resultOfTeam(week: LeagueWeek, id: number): LeagueWeek["results"][number]["teams"][number] | undefined {
  return matchOfTeam(week, id)?.teams.find(({ teamId }) => teamId === id);
}

export function typedFor({ typed }: LeagueWeek, id: number): LeagueWeek["typed"][number] | undefined {
  return typed.find(({ team }) => team === id);
}

/** Who belongs to a team on the day on which it bowls a week. */
export function rosterIn({ rosters }: LeagueWeek, id: number): readonly (string | null)[] {
  const found = rosters.find(({ team }) => team === id);
  if (!found) throw new Error(`The week has no team ${id}.`);
  return found.forMakeUp ?? found.roster;
}

export function lineupIn({ lineups }: LeagueWeek, id: number): LeagueWeek["lineups"][number]["lines"] {
  return lineups.find(({ team }) => team === id)?.lines ?? [];
}
