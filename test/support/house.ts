import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { createClient } from "../../src/protocol/index.ts";
import { startServer } from "../../src/server/index.ts";
import { backupsOf, callsTo } from "./product.ts";
import { scratch } from "./scratch.ts";
import "./shared-worker.ts";

export const DESK_KEY = "the-desk-key-of-this-test";

/** A server in this process, on a real port and a real database, with a typed client for it. */
export async function house({ db = scratch("pinfall.db"), ...options } = {}) {
  const server = await startServer({ port: 0, logLevel: "silent", db, backups: backupsOf(db), ...options });
  onTestFinished(() => server.close());
  const as = (key) => createClient({ url: server.url, key, retries: 0 });
  return { ...server, db, as, ...as(options.key), ...callsTo(server.url) };
}

export const lineup = (...names) => ({ players: names.map((name) => ({ name })) });

export const marksOf = ({ players }) =>
  players.map(({ frames }) =>
    frames
      .map(({ marks }) => marks.join(""))
      .join(" ")
      .trim(),
  );

export const refusal = (call) =>
  call.then(
    () => "accepted",
    ({ status, code }) => `${status} ${code}`,
  );

/** Opens the live socket, and gathers what it sends. */
export async function screen(url, query = "", options = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1/live${query}`, options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  await once(socket, "open");
  socket.on("error", () => {});
  return { socket, messages, latest: (type) => messages.findLast((message) => message.type === type) };
}
