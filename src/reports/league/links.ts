import type { NamedSheet } from "../../protocol/schemas/league/sheet.ts";

/** The addresses of teams and bowlers, by their names. */
export type Links = Readonly<Record<"teams" | "bowlers", ReadonlyMap<string, string>>>;

export const teamPath = (league: number, team: number): string => `/leagues/${league}/teams/${team}`;
export const bowlerPath = (league: number, bowler: number): string => `/leagues/${league}/bowlers/${bowler}`;
export const recapsPath = (league: number, week: number): string => `/leagues/${league}/recaps?week=${week}`;

/** Where the names on a league's weekly sheet lead. */
export function linksOn(league: number, { standings, bowlers }: NamedSheet): Links {
  return {
    teams: new Map(standings.map(({ team, teamId }) => [team, teamPath(league, teamId)])),
    bowlers: new Map(bowlers.map(({ name, id }) => [name, bowlerPath(league, id)])),
  };
}
