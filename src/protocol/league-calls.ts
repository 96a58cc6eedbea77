import type { LeagueRules } from "../league/index.ts";
import type { History } from "./schemas/games.ts";
import type {
  EnteringAverage,
  League,
  LeagueChange,
  LeaguePreview,
  Leagues,
  LeagueVersion,
  LeagueWeek,
  NewLeague,
  NightOpening,
  Team,
  TypedScores,
  WeekChange,
  WeeklySheet,
} from "./schemas/leagues.ts";
import { type Transport, type WriteOptions, withQuery } from "./transport.ts";

export interface LeagueCalls {
  list(paging?: { readonly limit?: number; readonly after?: number }): Promise<Leagues>;
  get(id: number): Promise<League>;
  sheet(id: number, week?: number): Promise<WeeklySheet>;
  week(id: number, week: number): Promise<LeagueWeek>;
  history(id: number): Promise<History>;
  preview(file: Blob, rules?: Partial<LeagueRules>): Promise<LeaguePreview>;
  create(league: NewLeague, options?: WriteOptions): Promise<LeagueVersion>;
  change(id: number, change: LeagueChange, options?: WriteOptions): Promise<LeagueVersion>;
  changeTeam(id: number, number: number, team: Team, options?: WriteOptions): Promise<LeagueVersion>;
  enterAverage(id: number, bowler: EnteringAverage, options?: WriteOptions): Promise<LeagueVersion>;
  changeWeek(id: number, week: number, change: WeekChange, options?: WriteOptions): Promise<LeagueVersion>;
  openNight(id: number, week: number, only?: NightOpening, options?: WriteOptions): Promise<LeagueVersion>;
  typeScores(
    id: number,
    week: number,
    team: number,
    scores: TypedScores,
    options?: WriteOptions,
  ): Promise<LeagueVersion>;
  delete(id: number, options?: WriteOptions): Promise<void>;
}

export const leagueCalls = ({ read, write }: Transport): LeagueCalls => ({
  list: (paging) => read("/leagues", paging),
  get: (id) => read(`/leagues/${id}`),
  sheet: (id, week) => read(`/leagues/${id}/sheet`, { week }),
  week: (id, week) => read(`/leagues/${id}/weeks/${week}`),
  history: (id) => read(`/leagues/${id}/history`),
  preview: (file, rules = {}) => write("POST", withQuery("/leagues/preview", { rules: JSON.stringify(rules) }), file),
  create: (league, options) => write("POST", "/leagues", league, options),
  change: (id, change, options) => write("PATCH", `/leagues/${id}`, change, options),
  changeTeam: (id, number, team, options) => write("PUT", `/leagues/${id}/teams/${number}`, team, options),
  enterAverage: (id, bowler, options) => write("POST", `/leagues/${id}/averages`, bowler, options),
  changeWeek: (id, week, change, options) => write("PATCH", `/leagues/${id}/weeks/${week}`, change, options),
  openNight: (id, week, only = {}, options) => write("POST", `/leagues/${id}/weeks/${week}/open`, only, options),
  typeScores: (id, week, team, scores, options) =>
    write("PUT", `/leagues/${id}/weeks/${week}/teams/${team}`, scores, options),
  delete: (id, options) => write("DELETE", `/leagues/${id}`, undefined, options),
});
