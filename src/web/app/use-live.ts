import { useEffect, useMemo, useState } from "preact/hooks";
import { type Game, type LiveMessage, type WatchOptions, watch } from "../../protocol/index.ts";

export type Follow = Omit<WatchOptions, "url" | "onMessage" | "onLive">;

/** What the live socket has said so far. */
export class Scores {
  /** Undefined until the first connection succeeds or fails. */
  live: boolean | undefined;
  readonly #follow: Follow;
  readonly #changed: () => void;
  readonly #games = new Map<number, Game | null>();
  readonly #lanes = new Map<number, number | null>();
  /** After a restore versions start again, so a new connection's word on a game stands whatever its version. */
  readonly #heardOnThisConnection = new Set<number>();

  constructor(follow: Follow, changed: () => void) {
    this.#follow = follow;
    this.#changed = changed;
  }

  /** Null if there is no such game, and undefined until that is known. */
  game(id: number): Game | null | undefined {
    return this.#games.get(id);
  }

  /** Null if the lane is closed, and undefined until that is known. */
  onLane(lane: number): Game | null | undefined {
    const id = this.#lanes.get(lane);
    return id ? this.#games.get(id) : (id as null | undefined);
  }

  /** Takes the reply to a write, which can come before the socket's word of it. */
  readonly accept = (game: Game): void => {
    if (game.version > (this.#games.get(game.id)?.version ?? 0)) this.#games.set(game.id, game);
    this.#changed();
  };

  connect(): () => void {
    return watch({
      ...this.#follow,
      url: location.origin,
      onMessage: (message) => this.#hear(message),
      onLive: (live) => {
        this.live = live;
        if (!live) this.#heardOnThisConnection.clear();
        this.#changed();
      },
    });
  }

  #hear(message: LiveMessage): void {
    if (message.type === "heartbeat") this.#forgetPastGames();
    if (message.type === "lane") this.#lanes.set(message.lane, message.gameId);
    if (message.type === "no-game") this.#games.set(message.gameId, null);
    if (message.type === "game") {
      const { game } = message;
      if (!this.#heardOnThisConnection.has(game.id)) this.#games.delete(game.id);
      this.#heardOnThisConnection.add(game.id);
      this.accept(game);
    }
    this.#changed();
  }

  /** A screen may run for weeks. */
  #forgetPastGames(): void {
    const shown = new Set([this.#follow.game, ...this.#lanes.values()]);
    for (const id of this.#games.keys()) {
      if (shown.has(id)) continue;
      this.#games.delete(id);
      this.#heardOnThisConnection.delete(id);
    }
  }
}

export function useLive(follow: Follow): Scores {
  const [, setTick] = useState(0);
  const scores = useMemo(() => new Scores(follow, () => setTick((tick) => tick + 1)), [JSON.stringify(follow)]);
  useEffect(() => scores.connect(), [scores]);
  return scores;
}
