import { StoreError } from "../store.ts";
import { Database } from "./database.ts";

export interface DjangoRoll {
  readonly id: number;
  readonly frame: number;
  readonly number: number;
  readonly pins: number;
}

export interface DjangoPlayer {
  readonly id: number;
  readonly name: string;
  readonly frameIds: number[];
  /** By frame, and within a frame as they were stored. */
  readonly rolls: readonly DjangoRoll[];
}

export interface DjangoGame {
  readonly id: number;
  readonly players: readonly DjangoPlayer[];
}

type Table = "game" | "player" | "frame" | "roll";

/** The database of the Django service that the classic API replaces. It is only read. */
export class DjangoDatabase {
  readonly #path: string;
  readonly #db: Database;

  constructor(path: string) {
    this.#path = path;
    this.#db = new Database(path, { readOnly: true });
    this.#db.exec("BEGIN");
  }

  *games(): Generator<DjangoGame[]> {
    const after = (id: number): { id: number }[] =>
      this.#all("SELECT id FROM scoring_game WHERE id > ? ORDER BY id LIMIT 200", id);
    for (let games = after(0); games.length > 0; games = after(games.at(-1)?.id ?? 0)) {
      yield games.map(({ id }) => ({ id, players: this.#players(id) }));
    }
  }

  /** The last id that each table gave out, even if its row is gone. */
  lastIds(): Record<Table, number> {
    const counted = this.#all("SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_sequence'").length > 0;
    const last = (table: Table): number => {
      const sequence = counted ? `UNION SELECT seq FROM sqlite_sequence WHERE name = 'scoring_${table}'` : "";
      return (
        this.#all<{ id: number | null }>(
          `SELECT max(id) AS id FROM (SELECT max(id) AS id FROM scoring_${table} ${sequence})`,
        )[0]?.id ?? 0
      );
    };
    return { game: last("game"), player: last("player"), frame: last("frame"), roll: last("roll") };
  }

  close(): Promise<void> {
    return this.#db.close();
  }

  #players(gameId: number): DjangoPlayer[] {
    return this.#all<{ id: number; name: string }>(
      "SELECT id, CAST(name AS TEXT) AS name FROM scoring_player WHERE game_id = ? ORDER BY id",
      gameId,
    ).map((player) => ({
      ...player,
      frameIds: this.#all<{ id: number }>(
        "SELECT id FROM scoring_frame WHERE player_id = ? ORDER BY frame_number",
        player.id,
      ).map(({ id }) => id),
      rolls: this.#all<DjangoRoll>(
        `SELECT roll.id, frame_number AS frame, roll_number AS number, pins_knocked_down AS pins
         FROM scoring_roll AS roll JOIN scoring_frame AS frame ON frame.id = frame_id
         WHERE player_id = ? ORDER BY frame_number, roll.id`,
        player.id,
      ),
    }));
  }

  #all<Row>(sql: string, ...values: number[]): Row[] {
    try {
      return this.#db.all(sql, ...values);
    } catch (cause) {
      throw new StoreError(
        `${this.#path} is a database, but not the Django service's (${(cause as Error).message}). A Pinfall backup is used as it is, with --db.`,
        { cause },
      );
    }
  }
}
