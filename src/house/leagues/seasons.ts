import { LRUCache } from "lru-cache";
import type { Ledger } from "../ledger/ledger.ts";
import type { Source } from "../ledger/log.ts";
import { LaneScores } from "./lane-scores.ts";
import type { LeagueSnapshot } from "./league-log.ts";
import { Season } from "./season.ts";

/** The leagues in use. Every ball of a league night makes each phone ask again, and only a finished game changes the answer. */
export class Seasons {
  readonly #laneScores: LaneScores;
  readonly #latest = new LRUCache<number, Season>({ max: 4 });

  constructor(ledger: Ledger) {
    this.#laneScores = new LaneScores(ledger);
  }

  async of(books: Source, { id, state }: LeagueSnapshot): Promise<Season> {
    const season = await Season.gather(state, books, this.#laneScores, this.#latest.get(id));
    this.#latest.set(id, season);
    return season;
  }
}
