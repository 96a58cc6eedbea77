import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Score } from "../../league/index.ts";
import { MAX_SLOTS } from "../../league/league.ts";
import { type GameState, gameLog } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { logName } from "../ledger/log.ts";

const GAMES_PER_TURN = 10;

export interface LaneScore {
  readonly bowlerId: number | null;
  readonly name: string;
  /** Null while the player is still bowling. */
  readonly score: Score | null;
}

/** For each team of a match, its players in lineup order. */
export type GameScores = readonly (readonly LaneScore[])[];

export const playersBySide = ({ match, players }: GameState): Player[][] =>
  (match?.teams ?? []).map((team) => players.filter(({ entrant }) => entrant.team === team).slice(0, MAX_SLOTS));

function scoreOf({ entrant: { blind }, next, pins }: Player): Score | null {
  if (blind?.kind === "absent" || blind?.kind === "vacant") return blind.kind;
  if (next || blind?.kind === "pre-bowled") return null;
  return blind ? { pins, missedFrames: blind.frames } : pins;
}

/** What a league needs of each of its games. A season's games would not fit the ledger's cache, and this much of them does. */
export class LaneScores {
  readonly #ledger: Ledger;
  readonly #known = new LRUCache<string, Promise<GameScores>>({ max: 20_000 });

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    ledger.onChange((touched) => {
      if (touched === null) this.#known.clear();
      else if (this.#known.size > 0) for (const name of touched) this.#known.delete(name);
    });
  }

  /** A game that has been deleted has no sides. */
  async of(ids: readonly number[]): Promise<Map<number, GameScores>> {
    const scores = new Map<number, GameScores>();
    for (let start = 0; start < ids.length; start += GAMES_PER_TURN) {
      const batch = ids.slice(start, start + GAMES_PER_TURN);
      const loaded = this.#load(batch.filter((id) => !this.#known.has(logName(gameLog, id))));
      const results = await Promise.all(batch.map((id) => this.#known.get(logName(gameLog, id))));
      for (const [index, id] of batch.entries()) scores.set(id, results[index] ?? []);
      if (loaded) await nextTurn();
    }
    return scores;
  }

  /** The promise is what is kept, so a commit that comes while the query runs drops it like any other. */
  #load(ids: readonly number[]): boolean {
    if (ids.length === 0) return false;
    const games = this.#ledger.committed.getMany(gameLog, ids);
    for (const id of ids) {
      const scores = games.then((found) => {
        const game = found.find((game) => game.id === id);
        return (game ? playersBySide(game.state) : []).map((side) =>
          side.map((player) => ({
            bowlerId: player.entrant.bowlerId,
            name: player.entrant.name,
            score: scoreOf(player),
          })),
        );
      });
      this.#known.set(logName(gameLog, id), scores);
      scores.catch(() => this.#known.delete(logName(gameLog, id)));
    }
    return true;
  }
}
