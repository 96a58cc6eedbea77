import { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { FastifyInstance } from "fastify";
import { WebSocketServer } from "ws";
import { bookmarkNow } from "../../house/events/feed.ts";
import { laneClaim } from "../../house/games/game-log.ts";
import { isSameCompetition } from "../../house/keys/keys.ts";
import { laneCountOf } from "../../house/settings/settings.ts";
import { keyAmong } from "../../protocol/socket-key.ts";
import { keyInCookie } from "../access/cookie.ts";
import type { Credential } from "../access/credential.ts";
import type { Identify } from "../access/gate.ts";
import { checkSite } from "../access/site.ts";
import type { Context } from "../context.ts";
import { HttpError, problemFor } from "../problems.ts";
import { Hub } from "./hub.ts";
import { Screen } from "./screen.ts";
import { EVENTS, HOUSE, idIn, isPrivate, liveTopicOf, type Topic, topicsOf } from "./topics.ts";

const MAX_SCREENS = 10_000;

/**
 * Once anything listens for upgrades, Node hands it every request that offers one. Java's HTTP client offers HTTP/2
 * with each request, and must be served as usual.
 */
export class UpgradingOnlyToWebSocket extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** Serves `/api/v1/live`. The socket only pushes, so it takes no message longer than a close frame's. */
export function serveLive(app: FastifyInstance, context: Context, identify: Identify): void {
  const hub = new Hub(context);
  app.drivers.onChange((lane) => hub.announce([HOUSE, laneClaim(lane)], { type: "driver", lane }));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 125 });

  app.server.on("upgrade", async (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on("error", () => stream.destroy());
    try {
      checkSite(context.policy, request.headers, true);
      if (sockets.clients.size >= MAX_SCREENS)
        throw new HttpError(503, "too-many-screens", `A server takes ${MAX_SCREENS} screens.`);
      const topics = topicsOf(request.url ?? "", await laneCountOf(await context.ledger.read(), context.options));
      const kept = keyInCookie(context.policy, request.headers)?.secret;
      const secret = keyAmong(request.headers["sec-websocket-protocol"] ?? "") ?? kept;
      if (topics.some(isPrivate)) checkIsOfficer(await identify(secret, request.socket.remoteAddress), topics);
      const since = topics.includes(EVENTS) ? await bookmarkNow(context.ledger) : undefined;
      sockets.handleUpgrade(request, stream, head, (socket) => {
        const screen = new Screen(socket, topics, kept !== undefined);
        socket.on("error", () => socket.terminate()).on("close", () => hub.remove(screen));
        socket.on("ping", () => screen.send([]));
        hub.add(screen, since);
      });
    } catch (error) {
      refuse(stream, error);
    }
  });

  app.addHook("preClose", async () => {
    hub.close();
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  });
}

function checkIsOfficer({ role, competition }: Credential, topics: readonly Topic[]): void {
  const isOwn = (topic: Topic): boolean =>
    isSameCompetition(competition, { kind: String(liveTopicOf(topic)?.kind), id: idIn(topic) });
  if (role === "desk" || topics.filter(isPrivate).every(isOwn)) return;
  const advice = "Following a book needs its league's key, or the desk's.";
  throw role === "spectator" ? new HttpError(401, "key-required", advice) : new HttpError(403, "desk-only", advice);
}

function refuse(stream: Duplex, error: unknown): void {
  const problem = problemFor(error);
  const body = JSON.stringify(problem);
  const head = `HTTP/1.1 ${problem.status} ${problem.title}\r\nConnection: close\r\nContent-Type: application/problem+json`;
  stream.end(`${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () => stream.destroy());
}
