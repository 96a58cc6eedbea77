import type { Group } from "../operation.ts";

const tag = "Bowlers";

export const bowlers = {
  list: {
    route: "GET /bowlers",
    name: "listBowlers",
    summary: "List or search bowlers",
    tag,
    query: "BowlerFilter",
    reply: "BowlerPage",
  },
  get: {
    route: "GET /bowlers/:id",
    name: "getBowler",
    summary: "Read a bowler",
    tag,
    reply: "Bowler",
    etag: true,
  },
  record: {
    route: "GET /bowlers/:id/record",
    name: "getBowlerRecord",
    summary: "Read a bowler's statistics and history",
    tag,
    query: "RecordQuery",
    field: "rules",
    reply: "BowlerRecord",
  },
  register: {
    route: "POST /bowlers",
    name: "registerBowler",
    summary: "Register a bowler",
    tag,
    body: "BowlerName",
    field: "name",
    status: 201,
    reply: "Bowler",
    etag: true,
  },
  rename: {
    route: "PATCH /bowlers/:id",
    name: "renameBowler",
    summary: "Rename a bowler",
    tag,
    body: "BowlerName",
    field: "name",
    reply: "Bowler",
    etag: true,
    ifMatch: true,
  },
} as const satisfies Group;
