import type { Client, Game, NewBall } from "../../protocol/index.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { isRefusal } from "../app/errors.ts";
import { store, stored, storedNames } from "../app/storage.ts";
import { gameOf, upOn } from "../sheet/games.ts";
import { withBall } from "./predict.ts";

const RETRY_MS = 1000;

export interface WaitingBall {
  readonly id: string;
  readonly playerId: number;
  readonly ball: NewBall;
}

interface Queue {
  /** The game as the scorer saw it before the first of the balls. */
  readonly base: Game;
  readonly balls: readonly WaitingBall[];
}

export interface OutboxEvents {
  changed(): void;
  delivered(game: Game): void;
}

/**
 * Every ball goes through here: kept on the device, then sent in order until the server has answered for it.
 * A ball's idempotency key is its id and the version that it follows, so sending it again cannot double it.
 */
export class Outbox {
  /** Why the first ball cannot be sent as it is. Nothing goes out until the scorer has decided. */
  question: string | undefined;
  /** Whether the last try failed to reach the server. */
  delayed = false;
  readonly #lane: number;
  readonly #api: () => Client;
  readonly #events: OutboxEvents;
  readonly #name: string;
  #queue: Queue | undefined;
  #sending = false;

  constructor(lane: number, api: () => Client, events: OutboxEvents) {
    const prefix = `pinfall.outbox.${lane}.`;
    this.#lane = lane;
    this.#api = api;
    this.#events = events;
    // Each page has a queue of its own, and takes over one that an earlier page left behind.
    this.#name = storedNames(prefix)[0] ?? prefix + newIdempotencyKey();
    this.#queue = stored<Queue>(this.#name);
    void this.#send();
  }

  get balls(): readonly WaitingBall[] {
    return this.#queue?.balls ?? [];
  }

  /** The game with the waiting balls in it, or undefined if none wait. */
  get predicted(): Game | undefined {
    return this.#queue?.balls.reduce((game, { playerId, ball }) => withBall(game, playerId, ball), this.#queue.base);
  }

  /** Queues a ball for whoever is up. `game` is the latest from the server. */
  add(game: Game, ball: NewBall): void {
    this.#keep(this.#extended(this.#queue ?? { base: game, balls: [] }, ball));
    void this.#send();
  }

  /** Takes back the last ball, unless it is the first, which the server may have already. */
  takeBack(): void {
    if (!this.#queue || this.balls.length < 2)
      throw new Error("That ball is on its way. It can be undone once it has arrived.");
    this.#keep({ ...this.#queue, balls: this.balls.slice(0, -1) });
  }

  discard(): void {
    this.question = undefined;
    this.#keep(undefined);
  }

  /** Bowls the waiting balls in the game as it now stands. It throws, and changes nothing, if they do not fit. */
  resend(game: Game): void {
    const queue = this.balls.reduce<Queue>((queue, { ball }) => this.#extended(queue, ball), { base: game, balls: [] });
    this.question = undefined;
    this.#keep(queue);
    void this.#send();
  }

  #extended({ base, balls }: Queue, ball: NewBall): Queue {
    const game = balls.reduce((game, waiting) => withBall(game, waiting.playerId, waiting.ball), base);
    const up = upOn(game, this.#lane);
    if (!up) throw new Error("Nobody is up on this lane.");
    withBall(game, up.player.id, ball);
    return { base, balls: [...balls, { id: newIdempotencyKey(), playerId: up.player.id, ball }] };
  }

  #keep(queue: Queue | undefined): void {
    this.#queue = queue?.balls.length ? queue : undefined;
    store(this.#name, this.#queue);
    this.#events.changed();
  }

  async #send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#queue && this.question === undefined) {
      try {
        await this.#sendFirst(this.#queue);
        this.delayed = false;
      } catch (error) {
        this.delayed = !isRefusal(error);
        if (isRefusal(error)) this.question = error.message;
      }
      this.#events.changed();
      if (this.delayed) await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
    }
    this.#sending = false;
  }

  async #sendFirst({ base, balls }: Queue): Promise<void> {
    const { id, playerId, ball } = balls[0] as WaitingBall;
    const { games } = this.#api();
    try {
      const game = await games.bowl(
        base.id,
        { ...ball, playerId },
        { ifMatch: base.etag, idempotencyKey: `${id}-${base.version}` },
      );
      this.#events.delivered(game);
      this.#keep({ base: game, balls: this.balls.slice(1) });
    } catch (error) {
      if (!isRefusal(error) || error.code !== "stale") throw error;
      const game = await games.get(base.id);
      this.#events.delivered(game);
      if (this.#stillFits(base, game)) this.#keep({ base: game, balls: this.balls });
      else this.question = "The game has moved on since then.";
    }
  }

  /** A change that touches neither these balls' players nor whose turn it is, such as a ball on the pair's other lane, needs no question. */
  #stillFits(before: Game, now: Game): boolean {
    const ballsOf = (game: Game, playerId: number): string =>
      JSON.stringify(game.players.filter(({ id }) => id === playerId).map((player) => gameOf(game.rules, player)));
    const sameTurn =
      now.onLane && now.lanes.includes(this.#lane) && upOn(now, this.#lane)?.player.id === this.balls[0]?.playerId;
    return sameTurn && this.balls.every(({ playerId }) => ballsOf(before, playerId) === ballsOf(now, playerId));
  }
}
