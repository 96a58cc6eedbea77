import type { Game } from "../../protocol/index.ts";
import type { RunningGame } from "../../protocol/schemas/house.ts";
import { kindOf } from "../app/competitions.ts";

/** The games and lanes that the socket has sent. It sends them whole, so they are never asked for. */
export interface Scores {
  /** Undefined until the first connection succeeds or fails. */
  readonly live: boolean | undefined;
  /** Null if there is no such game. */
  readonly games: ReadonlyMap<number, Game | null>;
  /** The id of each lane's game, or null if it is closed. */
  readonly lanes: ReadonlyMap<number, number | null>;
  /** How many of each lane's balls wait for an answer. */
  readonly unanswered: ReadonlyMap<number, number>;
  /** The competitions' games in progress, by id. */
  readonly running: ReadonlyMap<number, RunningGame>;
}

export const NO_SCORES: Scores = {
  live: undefined,
  games: new Map(),
  lanes: new Map(),
  unanswered: new Map(),
  running: new Map(),
};

/** Null if the lane is closed, and undefined until that is known. */
export function gameOnLane({ games, lanes }: Scores, lane: number): Game | null | undefined {
  const id = lanes.get(lane);
  return typeof id === "number" ? games.get(id) : id;
}

export function withGame(scores: Scores, id: number, game: Game | null): Scores {
  return { ...scores, games: new Map(scores.games).set(id, game) };
}

/** The reply to a write and the socket's word of it can come in either order. */
export function withGameIfNewer(scores: Scores, game: Game): Scores {
  const known = scores.games.get(game.id);
  return known && known.version >= game.version ? scores : withGame(scores, game.id, game);
}

export function withLane(scores: Scores, lane: number, gameId: number | null, waiting = 0): Scores {
  const unanswered = new Map(scores.unanswered).set(lane, waiting);
  return { ...scores, lanes: new Map(scores.lanes).set(lane, gameId), unanswered };
}

export function withRunning(scores: Scores, gameId: number, game: RunningGame | null): Scores {
  const running = new Map(scores.running);
  if (game) running.set(gameId, game);
  else running.delete(gameId);
  return { ...scores, running };
}

/** Keeps the lanes' games and the one that is followed, since a screen may run for weeks. */
export function withoutPastGames(scores: Scores, followed: number | undefined): Scores {
  const shown = new Set([followed, ...scores.lanes.values()]);
  const games = new Map([...scores.games].filter(([id]) => shown.has(id)));
  return games.size === scores.games.size ? scores : { ...scores, games };
}

/** The leagues that these games are bowled in. */
export function leaguesIn({ games }: Scores): number[] {
  const leagues = new Set<number>();
  for (const game of games.values())
    if (game?.competition && kindOf(game.competition).bowlsForPoints) leagues.add(game.competition.id);
  return [...leagues].sort((a, b) => a - b);
}
