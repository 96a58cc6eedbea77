import type { Links } from "../league/tables.ts";
import type { NamedSheet } from "./schemas/leagues.ts";

export const teamPath = (league: number, team: number): string => `/leagues/${league}/teams/${team}`;
export const bowlerPath = (league: number, bowler: number): string => `/leagues/${league}/bowlers/${bowler}`;

/** Where the names on a league's weekly sheet lead. */
export function linksOn(league: number, { standings, bowlers }: NamedSheet): Links {
  return {
    teams: new Map(standings.map(({ team, teamId }) => [team, teamPath(league, teamId)])),
    bowlers: new Map(bowlers.map(({ name, id }) => [name, bowlerPath(league, id)])),
  };
}
