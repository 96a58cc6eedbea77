import { watch } from "pinfall/client";
import WebSocket from "ws";

/** A screen over a lane, which reconnects as a page does. */
export function followingScreen(url, lane) {
  let [latest, shown] = [undefined, undefined];
  function onMessage({ type, game, gameId }) {
    if (type === "game") latest = game;
    if ((type === "game" && game.id === shown?.id) || (type === "lane" && gameId === latest?.id)) shown = latest;
  }
  return { lane, game: () => shown, stop: watch({ url, lanes: [lane], WebSocket, onMessage }) };
}

/** A screen that follows the whole house, and never reads a byte. */
export function stuckScreen(url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1/live`);
  socket.on("open", () => socket.pause()).on("error", () => {});
}
