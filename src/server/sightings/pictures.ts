import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Sighted } from "../../house/games/events.ts";
import { gameLog } from "../../house/games/game-log.ts";
import type { Touched } from "../../house/ledger/commits.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import { logName } from "../../house/ledger/log.ts";
import { verdictOn } from "../../house/sightings/accuracy.ts";
import { logsIn, sightingLists } from "../../house/sightings/sighting-log.ts";
import { MAX_CORRECTED_PICTURES, MAX_UNANSWERED } from "../../protocol/limits.ts";
import { idIn } from "../live/topics.ts";
import { besideDatabase } from "../private-file.ts";
import { PictureFolder } from "./picture-folder.ts";

const RECENT_BYTES = 16 * 1024 * 1024;
const GAMES_WATCHED = 1000;

/** The moment tells apart the sightings that have one id before and after a restore. */
const nameOf = ({ at, id }: Sighted): string => `${at}-${id}.jpg`;

/**
 * The pictures that came with sightings. None is in the database, and so none is in an export, a backup or a receipt.
 * A scored ball's is held in memory for a while, and reaches the disk only if that ball is corrected. A question's is on
 * disk until it is settled.
 */
export class Pictures {
  readonly #ledger: Ledger;
  readonly #log: Logger;
  readonly #folder: string;
  readonly #recent = new LRUCache<string, Buffer>({ maxSize: RECENT_BYTES, sizeCalculation: ({ length }) => length });
  /** The games that have pictures, each with its version when it was last searched for corrections. */
  readonly #searched = new LRUCache<number, number>({ max: GAMES_WATCHED });
  /** The disk is worked on one step at a time, and no ball waits for it. */
  #work: Promise<void> = Promise.resolve();

  constructor(ledger: Ledger, log: Logger, location: string) {
    this.#ledger = ledger;
    this.#log = log;
    const { folder, name } = besideDatabase(location, "pinfall-pictures");
    this.#folder = join(folder, name);
    ledger.onChange((touched) => this.#hear(touched));
  }

  ofScoredBall(sighting: Sighted, gameId: number, picture: Buffer): void {
    this.#recent.set(nameOf(sighting), picture);
    this.#watch(gameId);
  }

  ofQuestion(sighting: Sighted, picture: Buffer): void {
    this.#later(() => this.#shelf(sighting.lane, "asked").add(nameOf(sighting), picture, MAX_UNANSWERED));
  }

  /** An answer may have mended a ball, and has made the pictures of one or more questions those of scored balls. */
  afterAnswer(gameId: number, lanes: readonly number[]): void {
    for (const lane of lanes) this.release(lane);
    this.#watch(gameId);
    this.#later(() => this.#keepCorrected(gameId));
  }

  /** Takes from the disk the pictures of a lane's questions that have been settled. */
  release(lane: number): void {
    this.#later(async () => {
      const shelf = this.#shelf(lane, "asked");
      const names = await shelf.names();
      const logs = await logsIn(await this.#ledger.read(), sightingLists.lane(lane));
      const held = new Set(logs.flatMap(({ state }) => state.held.map(nameOf)));
      for (const name of names.filter((name) => !held.has(name))) {
        const picture = await shelf.read(name);
        if (picture?.length) this.#recent.set(name, picture);
        await shelf.remove(name);
      }
    });
  }

  async read(sighting: Sighted, shelf: "asked" | "corrected"): Promise<Buffer | null> {
    await this.#work;
    return this.#shelf(sighting.lane, shelf)
      .read(nameOf(sighting))
      .catch((error) => this.#giveUp(error));
  }

  /** Resolves once the disk has all that it is owed. */
  idle(): Promise<void> {
    return this.#work;
  }

  #watch(gameId: number): void {
    this.#searched.set(gameId, this.#searched.get(gameId) ?? 0);
  }

  #hear(touched: Touched): void {
    for (const name of touched ?? []) {
      const id = idIn(name);
      if (name === logName(gameLog, id) && this.#searched.has(id)) this.#later(() => this.#keepCorrected(id));
    }
  }

  async #keepCorrected(gameId: number): Promise<void> {
    const game = await this.#ledger.committed.get(gameLog, gameId);
    if (!game) return;
    const searched = this.#searched.get(gameId) ?? 0;
    const isAmended = game.state.amendedVersion > searched;
    this.#searched.set(gameId, game.version);
    for (const ball of game.state.sighted) {
      if (!isAmended && ball.sighted.answer !== "mended") continue;
      const name = nameOf(ball.sighted);
      const picture = this.#recent.peek(name);
      if (!picture || verdictOn(game.state, ball).isRight) continue;
      await this.#shelf(ball.sighted.lane, "corrected").add(name, picture, MAX_CORRECTED_PICTURES);
      this.#recent.delete(name);
    }
  }

  #shelf(lane: number, name: "asked" | "corrected"): PictureFolder {
    return new PictureFolder(join(this.#folder, `lane-${lane}-${name}`));
  }

  #later(step: () => Promise<void>): void {
    this.#work = this.#work.then(step).catch((error) => void this.#giveUp(error));
  }

  /** A question can be answered without its picture, so a disk that fails stops nothing. */
  #giveUp(error: unknown): null {
    this.#log.warn({ err: error }, "a picture of the pins is lost");
    return null;
  }
}
