export { type Client, createClient } from "./client.ts";
export type { Bowler } from "./schemas/bowlers.ts";
export type { Game, GameSummary, Lineup, NewBall, NewGame, NewPlayer, Player, PlayerChange } from "./schemas/games.ts";
export type { House, Key, Lane, LiveMessage } from "./schemas/house.ts";
export type { LeaguePreview } from "./schemas/league/files.ts";
export type { Attendance, League, LeagueWeek, NewLeague, TypedScores, WeeklySheet } from "./schemas/league/leagues.ts";
export type { BowlerRecord } from "./schemas/records.ts";
export { ApiError, type ClientOptions, type WriteOptions } from "./transport.ts";
export { type WatchOptions, watch } from "./watch.ts";
