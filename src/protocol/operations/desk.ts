import type { Group } from "../operation.ts";

const tag = "Desk";

export const desk = {
  floor: {
    route: "GET /floor",
    name: "getFloor",
    summary: "Read who has each lane, and for how long",
    tag,
    reply: "Floor",
  },
  lane: {
    route: "GET /floor/:lane",
    name: "getLaneUse",
    summary: "Read who has a lane, and for how long",
    tag,
    reply: "LaneUse",
  },
  extend: {
    route: "POST /floor/:lane/extend",
    name: "extendVisit",
    summary: "Give the party on a lane more games or minutes, or lift its limit",
    tag,
    body: "VisitLength",
    reply: "LaneUse",
    confirm: true,
  },
  markOutOfOrder: {
    route: "PUT /floor/:lane/out-of-order",
    name: "markOutOfOrder",
    summary: "Keep new games off a lane",
    tag,
    body: "Fault",
    emptyByDefault: true,
    reply: "LaneUse",
  },
  markInOrder: {
    route: "DELETE /floor/:lane/out-of-order",
    name: "markInOrder",
    summary: "Put a lane back in use",
    tag,
    reply: "LaneUse",
  },
  chooseSelfService: {
    route: "PUT /self-service",
    name: "chooseSelfService",
    summary: "Choose whether a lane's key may open its lane for a new party",
    tag,
    body: "SelfService",
    field: "on",
    status: 204,
  },
  usage: {
    route: "GET /usage",
    name: "getUsage",
    summary: "Report games and hours by day, lane and kind of play",
    tag,
    role: "desk",
    query: "UsageQuery",
    reply: "Usage",
  },
  usageCsv: {
    route: "GET /usage.csv",
    name: "downloadUsage",
    summary: "Download the usage report as CSV",
    tag,
    role: "desk",
    query: "UsageQuery",
    download: ["text/csv"],
  },
} as const satisfies Group;
