import { HEARTBEAT_MS } from "./limits.ts";
import type { LiveMessage } from "./schemas/house.ts";
import { protocolsWith } from "./socket-key.ts";
import { withQuery } from "./transport.ts";

/** Two heartbeats missed, and a little more. */
const SILENCE_MS = 2 * HEARTBEAT_MS + 2000;
const LONGEST_PAUSE_MS = 4000;

interface Socket {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
  close(): void;
}

export interface WatchOptions {
  readonly url: string;
  /** What to follow. With none of these, it is the whole house. */
  readonly game?: number | undefined;
  readonly lanes?: readonly number[] | undefined;
  readonly league?: number | undefined;
  /** Leagues whose results to follow. Unlike `league`, this says nothing of a ball that settles no score. */
  readonly standings?: readonly number[] | undefined;
  /** Tournaments whose entries, lanes and results to follow. */
  readonly tournaments?: readonly number[] | undefined;
  /** The running scores of the leagues' and tournaments' games, ball by ball. */
  readonly running?: true | undefined;
  readonly bowler?: number | undefined;
  /** The league whose money to follow. It needs `key`, if the house has keys. */
  readonly book?: number | undefined;
  readonly key?: string | undefined;
  readonly list?: "leagues" | "floor" | "tournaments" | undefined;
  /** The whole house, as well as what else is named. */
  readonly house?: true | undefined;
  /** Also tells of each ball, correction, start and end in the game, the lanes or the house that is followed. */
  readonly events?: true | undefined;
  onMessage(message: LiveMessage): void;
  /** Told when what has been received stops being live, and when it is live again. */
  onLive?(live: boolean): void;
  /** Node 20 has no WebSocket of its own: pass the one from the package `ws`. */
  readonly WebSocket?: new (
    url: string,
    protocols: string[],
  ) => Socket;
}

/**
 * Follows the live socket until the returned function is called. It reconnects by itself, and then gets a fresh snapshot.
 *
 * @example
 * const stop = watch({ url: "http://localhost:8000", lanes: [1], onMessage: console.log });
 */
export function watch({
  url,
  game,
  lanes,
  league,
  standings,
  tournaments,
  running,
  bowler,
  book,
  key,
  list,
  house,
  events,
  onMessage,
  onLive,
  WebSocket: Connection = WebSocket,
}: WatchOptions): () => void {
  const address = withQuery(`${url.replace(/^http/, "ws").replace(/\/+$/, "")}/api/v1/live`, {
    game,
    league,
    lane: lanes?.join(","),
    standings: standings?.length ? standings.join(",") : undefined,
    tournament: tournaments?.length ? tournaments.join(",") : undefined,
    running,
    bowler,
    book,
    list,
    house,
    events,
  });
  let current: Socket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function stop(): void {
    const socket = current;
    current = undefined;
    clearTimeout(timer);
    socket?.close();
  }

  function retry(): void {
    stop();
    // The jitter keeps a house's screens from all coming back in the same instant.
    after(Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random()), connect);
    onLive?.(false);
  }

  function connect(): void {
    const socket = new Connection(address, key ? protocolsWith(key) : []);
    let live = false;
    current = socket;
    after(SILENCE_MS, retry);
    socket.addEventListener("error", () => undefined);
    socket.addEventListener("close", () => socket === current && retry());
    socket.addEventListener("message", ({ data }) => {
      if (socket !== current) return;
      after(SILENCE_MS, retry);
      failures = 0;
      onMessage(JSON.parse(String(data)) as LiveMessage);
      if (!live) onLive?.(true);
      live = true;
    });
  }

  connect();
  return stop;
}
