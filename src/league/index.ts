export { LeagueError, type LeagueErrorCode } from "./errors.ts";
export type { Adjustment, League, Line, Lock, Match, Score, Side, Start, TeamTotals } from "./league.ts";
export { leagueSheet } from "./league-sheet.ts";
export type { MatchResult, TeamResult } from "./match.ts";
export type { LeagueRules } from "./rules.ts";
export { type Pairing, positionRound, type ScheduleOptions, schedule } from "./schedule/schedule.ts";
export type { BowlerRow, LeagueSheet } from "./sheet.ts";
export type { Standing } from "./standings.ts";
