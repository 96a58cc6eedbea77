import type { Rules } from "../bowling/index.ts";
import { type LeagueCalls, leagueCalls } from "./league-calls.ts";
import type { Bowler, BowlerFilter, BowlerPage, BowlerRecord } from "./schemas/bowlers.ts";
import type {
  Game,
  GameFilter,
  GamePage,
  GameText,
  History,
  Lineup,
  NewBall,
  NewGame,
  NewPlayer,
  PlayerChange,
  PlayersBall,
} from "./schemas/games.ts";
import type { House, IssuedKey, Keys, Lane, Lanes, NewKey } from "./schemas/house.ts";
import type { Attendance } from "./schemas/leagues.ts";
import { type ClientOptions, type Transport, transport, type WriteOptions } from "./transport.ts";

export interface GameCalls {
  list(filter?: GameFilter): Promise<GamePage>;
  get(id: number): Promise<Game>;
  history(id: number): Promise<History>;
  start(game: NewGame, options?: WriteOptions): Promise<Game>;
  bowl(id: number, ball: PlayersBall, options?: WriteOptions): Promise<Game>;
  undo(id: number, options?: WriteOptions): Promise<Game>;
  correct(id: number, playerId: number, frame: number, balls: NewBall[], options?: WriteOptions): Promise<Game>;
  enter(id: number, playerId: number, game: GameText, options?: WriteOptions): Promise<Game>;
  addPlayer(id: number, player: NewPlayer, options?: WriteOptions): Promise<Game>;
  changePlayer(id: number, playerId: number, change: PlayerChange, options?: WriteOptions): Promise<Game>;
  removePlayer(id: number, playerId: number, options?: WriteOptions): Promise<Game>;
  markAttendance(id: number, playerId: number, attendance: Attendance, options?: WriteOptions): Promise<Game>;
  move(id: number, lane: number, options?: WriteOptions): Promise<Game>;
  abandon(id: number, options?: WriteOptions): Promise<Game>;
  delete(id: number, options?: WriteOptions): Promise<void>;
}

export interface LaneCalls {
  list(): Promise<Lanes>;
  get(lane: number): Promise<Lane>;
  open(lane: number, lineup: Lineup, options?: WriteOptions): Promise<Game>;
  bowl(lane: number, ball: NewBall, options?: WriteOptions): Promise<Game>;
  undo(lane: number, options?: WriteOptions): Promise<Game>;
  next(lane: number, options?: WriteOptions): Promise<Game>;
  close(lane: number, options?: WriteOptions): Promise<Game>;
}

export interface BowlerCalls {
  list(filter?: BowlerFilter): Promise<BowlerPage>;
  get(id: number): Promise<Bowler>;
  record(id: number, rules?: Rules): Promise<BowlerRecord>;
  register(name: string, options?: WriteOptions): Promise<Bowler>;
  rename(id: number, name: string, options?: WriteOptions): Promise<Bowler>;
}

export interface KeyCalls {
  list(): Promise<Keys>;
  issue(key: NewKey, options?: WriteOptions): Promise<IssuedKey>;
  revoke(id: number, options?: WriteOptions): Promise<void>;
}

export interface Client {
  house(): Promise<House>;
  readonly games: GameCalls;
  readonly lanes: LaneCalls;
  readonly bowlers: BowlerCalls;
  readonly leagues: LeagueCalls;
  readonly keys: KeyCalls;
}

/**
 * A typed client for `/api/v1`, for Node and browsers. Every write carries an idempotency key, so its retries are safe.
 *
 * @example
 * const pinfall = createClient({ url: "http://localhost:8000" });
 * await pinfall.lanes.open(1, { players: [{ name: "Ann" }] });
 * const game = await pinfall.lanes.bowl(1, { pins: 7 });
 */
export function createClient(options: ClientOptions): Client {
  const http = transport(options);
  return {
    house: () => http.read("/house"),
    games: gameCalls(http),
    lanes: laneCalls(http),
    bowlers: bowlerCalls(http),
    leagues: leagueCalls(http),
    keys: keyCalls(http),
  };
}

const gameCalls = ({ read, write }: Transport): GameCalls => ({
  list: (filter) => read("/games", filter),
  get: (id) => read(`/games/${id}`),
  history: (id) => read(`/games/${id}/history`),
  start: (game, options) => write("POST", "/games", game, options),
  bowl: (id, ball, options) => write("POST", `/games/${id}/balls`, ball, options),
  undo: (id, options) => write("POST", `/games/${id}/undo`, undefined, options),
  correct: (id, player, frame, balls, options) =>
    write("PUT", `/games/${id}/players/${player}/frames/${frame}`, { balls }, options),
  enter: (id, player, game, options) => write("PUT", `/games/${id}/players/${player}/frames`, game, options),
  addPlayer: (id, player, options) => write("POST", `/games/${id}/players`, player, options),
  changePlayer: (id, player, change, options) => write("PATCH", `/games/${id}/players/${player}`, change, options),
  removePlayer: (id, player, options) => write("DELETE", `/games/${id}/players/${player}`, undefined, options),
  markAttendance: (id, player, attendance, options) =>
    write("PUT", `/games/${id}/players/${player}/attendance`, attendance, options),
  move: (id, lane, options) => write("POST", `/games/${id}/move`, { lane }, options),
  abandon: (id, options) => write("POST", `/games/${id}/abandon`, undefined, options),
  delete: (id, options) => write("DELETE", `/games/${id}`, undefined, options),
});

const laneCalls = ({ read, write }: Transport): LaneCalls => ({
  list: () => read("/lanes"),
  get: (lane) => read(`/lanes/${lane}`),
  open: (lane, lineup, options) => write("POST", `/lanes/${lane}/open`, lineup, options),
  bowl: (lane, ball, options) => write("POST", `/lanes/${lane}/balls`, ball, options),
  undo: (lane, options) => write("POST", `/lanes/${lane}/undo`, undefined, options),
  next: (lane, options) => write("POST", `/lanes/${lane}/next`, undefined, options),
  close: (lane, options) => write("POST", `/lanes/${lane}/close`, undefined, options),
});

const bowlerCalls = ({ read, write }: Transport): BowlerCalls => ({
  list: (filter) => read("/bowlers", filter),
  get: (id) => read(`/bowlers/${id}`),
  record: (id, rules) => read(`/bowlers/${id}/record`, { rules }),
  register: (name, options) => write("POST", "/bowlers", { name }, options),
  rename: (id, name, options) => write("PATCH", `/bowlers/${id}`, { name }, options),
});

const keyCalls = ({ read, write }: Transport): KeyCalls => ({
  list: () => read("/keys"),
  issue: (key, options) => write("POST", "/keys", key, options),
  revoke: (id, options) => write("DELETE", `/keys/${id}`, undefined, options),
});
