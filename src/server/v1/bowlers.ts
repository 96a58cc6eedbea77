import Type from "typebox";
import {
  type BowlerSnapshot,
  bowlerLog,
  bowlerView,
  findBowler,
  listBowlers,
  registerBowler,
  renameBowler,
} from "../../house/bowlers/bowlers.ts";
import { bowlerRecord } from "../../house/bowlers/record.ts";
import { Bowler, BowlerFilter, BowlerName, BowlerPage, BowlerRecord } from "../../protocol/schemas/bowlers.ts";
import { Exactly, Rules } from "../../protocol/schemas/common.ts";
import { checkIfMatch, sendVersion } from "../etags.ts";
import { asVersion } from "../writes.ts";
import type { Routes } from "./routes.ts";

const bowlerJson = (bowler: BowlerSnapshot): string => JSON.stringify(bowlerView(bowler));

export function bowlerRoutes(routes: Routes): void {
  const asBowler = asVersion(bowlerLog, bowlerJson);

  routes.read(
    {
      route: "GET /bowlers",
      name: "listBowlers",
      summary: "List or search bowlers",
      query: BowlerFilter,
      reply: BowlerPage,
    },
    (books, { query }) => listBowlers(books, query),
  );

  routes.read(
    { route: "GET /bowlers/:id", name: "getBowler", summary: "Read a bowler", reply: Bowler },
    async (books, { params, reply }) => sendVersion(reply, await findBowler(books, params.id), bowlerJson),
  );

  routes.read(
    {
      route: "GET /bowlers/:id/record",
      name: "getBowlerRecord",
      summary: "Read a bowler's statistics and history",
      query: Exactly({ rules: Type.Optional(Rules) }),
      reply: BowlerRecord,
    },
    (books, { params, query }) => bowlerRecord(books, params.id, query.rules),
  );

  routes.write(
    {
      route: "POST /bowlers",
      name: "registerBowler",
      summary: "Register a bowler",
      body: BowlerName,
      status: 201,
      reply: Bowler,
    },
    asBowler,
    (draft, { body }) => registerBowler(draft, body.name),
  );

  routes.write(
    { route: "PATCH /bowlers/:id", name: "renameBowler", summary: "Rename a bowler", body: BowlerName, reply: Bowler },
    asBowler,
    async (draft, { params, body, request }) => {
      const bowler = await findBowler(draft, params.id);
      checkIfMatch(request, bowler);
      return renameBowler(draft, bowler, body.name);
    },
  );
}
