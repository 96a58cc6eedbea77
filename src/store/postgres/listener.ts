import { setTimeout as sleep } from "node:timers/promises";
import type { Connections } from "./connections.ts";
import { CHANNEL } from "./queries.ts";

const RECONNECT_MS = 500;
/** A connection that only listens would never learn that it is dead. */
const PING_MS = 2000;

/** Calls `wake` after each commit of any server, and after each reconnection, until the returned function is called. */
export function listen(connections: Connections, wake: () => void): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function listenUntilBroken(): Promise<void> {
    const client = connections.newClient().on("notification", wake);
    const ended = new AbortController();
    client.on("end", () => ended.abort());
    const either = AbortSignal.any([signal, ended.signal]);
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      wake();
      while (!either.aborted) {
        await sleep(PING_MS, undefined, { signal: either });
        await client.query("SELECT");
      }
    } finally {
      void client.end();
    }
  }

  async function keepListening(): Promise<void> {
    while (!signal.aborted && !connections.isClosed) {
      await listenUntilBroken().catch(() => undefined);
      await sleep(RECONNECT_MS, undefined, { ref: false });
    }
  }

  void keepListening();
  return () => stopping.abort();
}
