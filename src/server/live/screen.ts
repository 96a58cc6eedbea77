import type { WebSocket } from "ws";
import type { Topic } from "./topics.ts";

/** A screen that has this much still unsent is dropped. */
const MAX_BACKLOG_BYTES = 1024 * 1024;

/** One page's socket. */
export class Screen {
  readonly topics: readonly Topic[];
  readonly isSignedIn: boolean;
  readonly #socket: WebSocket;

  constructor(socket: WebSocket, topics: readonly Topic[], isSignedIn: boolean) {
    this.isSignedIn = isSignedIn;
    this.#socket = socket;
    this.topics = topics;
  }

  /** It reconnects when it can, and gets the latest state. */
  drop(): void {
    this.#socket.terminate();
  }

  /** Screens share a message's bytes, so a backlog holds no copies. */
  send(messages: readonly Buffer[]): void {
    if (this.#socket.bufferedAmount > MAX_BACKLOG_BYTES) this.drop();
    else for (const message of messages) this.#socket.send(message, { binary: false });
  }
}
