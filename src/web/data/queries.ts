import type { Bowler, Client, League, LeagueWeek, WeeklySheet } from "../../protocol/index.ts";
import type { CountedGame } from "../../protocol/schemas/league/league-views.ts";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { api } from "../app/session.ts";
import type { Query } from "./cache.ts";

/** How the keys of the cache start. News of a subject refreshes all that is kept under it. */
export const subjects = {
  everything: [],
  bowlers: ["bowlers"],
  games: ["games"],
  uploads: ["uploads"],
  lanes: ["lanes"],
  leagues: ["leagues"],
  tournaments: ["tournaments"],
  keys: ["keys"],
  floor: ["floor"],
  /** Under the floor, since a game's end leaves its questions unscored. */
  drivers: ["floor", "drivers"],
  settings: ["settings"],
  sightings: (lane: number): unknown[] => ["sightings", lane],
  bowler: (id: number): unknown[] => ["bowler", id],
  league: (id: number): unknown[] => ["league", id],
  /** Under its league, since what is owed changes with the league. */
  book: (id: number): unknown[] => ["league", id, "book"],
  tournament: (id: number): unknown[] => ["tournament", id],
};

type ReplyTo<Call extends (...given: never[]) => unknown> = Awaited<ReturnType<Call>>;

export const settingsQuery = (): Query<ReplyTo<Client["settings"]["get"]>> => ({
  key: subjects.settings,
  read: () => api().settings.get(),
});

export const keysQuery = (): Query<ReplyTo<Client["keys"]["list"]>> => ({
  key: subjects.keys,
  read: () => api().keys.list(),
});

export const bowlersLikeQuery = (name: string): Query<Bowler[]> => ({
  key: [...subjects.bowlers, name],
  read: async () => (name.trim() ? (await api().bowlers.list({ name, limit: 200 })).bowlers : []),
});

export const summaryQuery = (id: number, query: RecordQuery): Query<BowlerSummary> => ({
  key: [...subjects.bowler(id), "summary", query],
  read: () => api().bowlers.summary(id, query),
});

export const leaguesQuery = (): Query<ReplyTo<Client["leagues"]["list"]>> => ({
  key: subjects.leagues,
  read: () => api().leagues.list({ limit: 200 }),
});

export const leagueQuery = (id: number): Query<League> => ({
  key: [...subjects.league(id), "setup"],
  read: () => api().leagues.get(id),
});

export const weekQuery = (id: number, week: number): Query<LeagueWeek> => ({
  key: [...subjects.league(id), "week", week],
  read: () => api().leagues.week(id, week),
});

export const weekChecksQuery = (id: number, week: number): Query<ReplyTo<Client["thisWeek"]["checks"]>> => ({
  key: [...subjects.league(id), "checks", week],
  read: () => api().thisWeek.checks(id, week),
});

export const countedGameQuery = (id: number, gameId: number): Query<CountedGame> => ({
  key: [...subjects.league(id), "game", gameId],
  read: () => api().leagues.game(id, gameId),
});

/** Without a week, it is the latest. */
export const sheetQuery = (id: number, week?: number): Query<WeeklySheet> => ({
  key: [...subjects.league(id), "sheet", week],
  read: () => api().leagues.sheet(id, week),
});

export const leagueHistoryQuery = (id: number): Query<ReplyTo<Client["leagues"]["history"]>> => ({
  key: [...subjects.league(id), "history"],
  read: () => api().leagues.history(id),
});
