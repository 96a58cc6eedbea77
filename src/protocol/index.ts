export { type Client, createClient } from "./client.ts";
export type { Bowler } from "./schemas/bowlers.ts";
export type { LaneUse, Lobby, Party, Usage, VisitLength } from "./schemas/desk.ts";
export type { Game, GameSummary, Lineup, NewBall, NewGame, NewPlayer, Player, PlayerChange } from "./schemas/games.ts";
export type { Awards, BowlerSeason, FinalAverages, LeagueSchedule, Recaps, TeamSeason } from "./schemas/handouts.ts";
export type { Competition, House, Key, Lane, LiveMessage } from "./schemas/house.ts";
export type { LeagueFiles, LeaguePreview } from "./schemas/league-files.ts";
export type {
  Attendance,
  CountedGame,
  League,
  LeagueWeek,
  NewLeague,
  TypedScores,
  WeeklySheet,
} from "./schemas/leagues.ts";
export type { MoneyTerms, NewBookEntries, PrizeList } from "./schemas/money.ts";
export type { Book, BookEntries, Collection, Payouts, Statement } from "./schemas/money-views.ts";
export type { BowlerRecord, BowlerSummary } from "./schemas/records.ts";
export type { NewResult, UploadPreview } from "./schemas/results.ts";
export type { ScoresPreview, SeasonChange } from "./schemas/seasons.ts";
export type { Tournament, TournamentPayouts, TournamentStandings } from "./schemas/tournament-views.ts";
export type { NewEntry, NewTournament } from "./schemas/tournaments.ts";
export { ApiError, type ClientOptions, type WriteOptions } from "./transport.ts";
export { type WatchOptions, watch } from "./watch.ts";
