import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import Type from "typebox";
import { dayOf } from "../../house/calendar.ts";
import { issueLaneKey, keyRing, revokeLaneKey } from "../../house/keys/keys.ts";
import { checkLane } from "../../house/lanes/lanes.ts";
import { backUp } from "../../house/transfer/backup.ts";
import { exportGames, exportHouse } from "../../house/transfer/export.ts";
import { Exactly } from "../../protocol/schemas/common.ts";
import { House, IssuedKey, Keys, NewKey } from "../../protocol/schemas/house.ts";
import { isLoopback } from "../access/policy.ts";
import { networkUrls } from "../addresses.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { type Answer, asValue } from "../writes.ts";
import type { Routes } from "./routes.ts";

/** A secret is never stored, so a repeat of the request cannot be given it again. */
const asSecret: Answer<IssuedKey> = {
  send: (reply, key) => void reply.header("cache-control", "no-store").send(key),
  keep: ({ id }) => id,
  recall(id) {
    throw new HttpError(
      409,
      "secret-shown-once",
      `Key ${id} was issued, and its secret is shown only once. Revoke it and issue another.`,
    );
  },
};

function download(reply: FastifyReply, extension: string, type: string, content: Readable): void {
  reply.header("content-disposition", `attachment; filename="pinfall-${dayOf(Date.now())}.${extension}"`);
  reply.header("cache-control", "no-store").type(type).send(content);
}

export function houseRoutes(routes: Routes, { ledger, settings, policy }: Context): void {
  routes.read(
    {
      route: "GET /house",
      name: "getHouse",
      summary: "Read the house's settings, and check a key",
      role: "spectator",
      reply: House,
    },
    (_books, { request }): House => {
      const { role, lane } = request.credential;
      const addresses = isLoopback(request.ip)
        ? networkUrls(settings.host, request.socket.localPort ?? settings.port)
        : [];
      return { lanes: settings.lanes, keyRequired: policy.keyRequired, role, lane, demo: settings.demo, addresses };
    },
  );

  routes.read(
    { route: "GET /keys", name: "listKeys", summary: "List the lanes' keys", role: "desk", reply: Keys },
    async (books): Promise<Keys> => ({
      keys: (await keyRing(books)).lanes.map(({ key }) => key),
    }),
  );

  routes.write(
    {
      route: "POST /keys",
      name: "issueKey",
      summary: "Issue a key for one lane",
      body: NewKey,
      status: 201,
      reply: IssuedKey,
    },
    asSecret,
    (draft, { body }) => {
      if (!policy.keyRequired)
        throw new HttpError(409, "no-key-set", "This server has no key set, so a lane needs none.");
      checkLane(body.lane, settings.lanes);
      return issueLaneKey(draft, body);
    },
  );

  routes.write(
    { route: "DELETE /keys/:id", name: "revokeKey", summary: "Revoke a lane's key", status: 204 },
    asValue(),
    (draft, { params }) => revokeLaneKey(draft, params.id),
  );

  const ExportFormat = Exactly({ format: Type.Optional(Type.Enum(["jsonl", "csv"])) });
  routes.read(
    {
      route: "GET /export",
      name: "export",
      summary: "Download everything as JSON Lines, or the games as CSV",
      role: "desk",
      query: ExportFormat,
      reply: "application/jsonl",
    },
    (books, { query, reply }) => {
      const bytes = (text: AsyncIterable<string>): Readable => Readable.from(text, { objectMode: false });
      if (query.format === "csv") download(reply, "csv", "text/csv; charset=utf-8", bytes(exportGames(books)));
      else download(reply, "jsonl", "application/jsonl", bytes(exportHouse(ledger.store)));
    },
  );

  routes.read(
    {
      route: "GET /backup",
      name: "backUp",
      summary: "Download a consistent copy of the database",
      role: "desk",
      reply: "application/vnd.sqlite3",
    },
    async (_books, { reply }) => {
      const folder = await mkdtemp(join(tmpdir(), "pinfall-backup-"));
      const tidy = (): Promise<void> => rm(folder, { recursive: true, force: true });
      try {
        await backUp(ledger.store, join(folder, "pinfall.db"));
        const file = await open(join(folder, "pinfall.db"));
        download(reply, "db", "application/vnd.sqlite3", file.createReadStream().once("close", tidy));
      } catch (error) {
        await tidy();
        throw error;
      }
    },
  );
}
