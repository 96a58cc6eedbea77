import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, createClient } from "pinfall/client";

/** One lane's scorer, and the model of what the servers have acknowledged to it. */
export class Lane {
  writes = 0;
  retries = 0;
  duplicates = 0;
  #clients;
  #random;
  #stopped = false;
  /** For each game, its version and its balls as [player id, pins] in the order bowled. */
  #games = new Map();

  constructor(number, urls, random) {
    this.number = number;
    this.#clients = urls.map((url) => createClient({ url, retries: 0 }));
    this.#random = random;
  }

  async play() {
    const lane = this.number;
    let game = await this.#write(({ lanes }, options) =>
      lanes.open(lane, { players: [{ name: "Ann" }, { name: "Ben" }] }, options),
    );
    while (!this.#stopped) {
      const { balls } = this.#games.get(game.id);
      const { id, up, players } = game;
      if (game.status === "finished") game = await this.#write(({ lanes }, options) => lanes.next(lane, options));
      else if (balls.length > 0 && this.#random() < 0.1) {
        game = await this.#write(({ games }, options) => games.undo(id, options));
        balls.pop();
      } else {
        const pins = this.#pick(players.find((player) => player.id === up[0].playerId).next.counts);
        game = await this.#write(({ lanes }, options) => lanes.bowl(lane, { pins }, options));
        balls.push([up[0].playerId, pins]);
      }
    }
  }

  stop() {
    this.#stopped = true;
  }

  async verify({ games }) {
    const listed = [];
    for (let page = { next: undefined }; page.next !== null; listed.push(...page.games))
      page = await games.list({ lane: this.number, after: page.next, limit: 200 });
    deepStrictEqual(
      listed.map(({ id }) => id).reverse(),
      [...this.#games.keys()],
      `Lane ${this.number} has other games than were started.`,
    );
    for (const [id, { balls, version }] of this.#games) {
      const game = await games.get(id);
      const stored = game.players.map(({ frames }) => frames.flatMap((frame) => frame.balls.map(({ pins }) => pins)));
      const acknowledged = game.players.map((player) =>
        balls.filter(([playerId]) => playerId === player.id).map(([, pins]) => pins),
      );
      // Leaving the lane is one more change.
      deepStrictEqual(
        [stored, game.version],
        [acknowledged, version + Number(!game.onLane)],
        `Game ${id} is not as acknowledged.`,
      );
    }
  }

  /** Sends a write to any server until it is acknowledged, and now and then twice at once. */
  async #write(send) {
    const options = { idempotencyKey: `${this.number}-${++this.writes}` };
    const copies = this.#random() < 0.1 ? 2 : 1;
    const [game, ...others] = await Promise.all(
      Array.from({ length: copies }, () => this.#untilAnswered((client) => send(client, options))),
    );
    for (const other of others) deepStrictEqual(other, game, "A duplicate got another reply.");
    this.duplicates += others.length;
    const model = this.#games.get(game.id) ?? { balls: [], version: 0 };
    this.#games.set(game.id, { balls: model.balls, version: model.version + 1 });
    return game;
  }

  async #untilAnswered(send) {
    for (const patience = Date.now() + 60_000; ; this.retries++) {
      try {
        return await send(this.#pick(this.#clients));
      } catch (error) {
        if ((error instanceof ApiError && error.status !== 503) || Date.now() > patience) throw error;
        await sleep(50);
      }
    }
  }

  #pick(items) {
    return items[Math.floor(this.#random() * items.length)];
  }
}
