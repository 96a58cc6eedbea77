import type { Group } from "../operation.ts";

const tag = "House";

/** The calls of this group are the client's own methods: `pinfall.house()`. */
export const house = {
  house: {
    route: "GET /house",
    name: "getHouse",
    summary: "Read the house's settings, and check a key",
    tag,
    role: "spectator",
    reply: "House",
  },
  alerts: {
    route: "GET /alerts",
    name: "listAlerts",
    summary: "Read what is wrong with the server and needs the desk, such as a backup that failed",
    tag,
    role: "counter",
    reply: "Alerts",
  },
  export: {
    route: "GET /export",
    name: "export",
    summary: "Download everything as JSON Lines, or the games as CSV",
    tag,
    role: "desk",
    query: "ExportQuery",
    download: ["application/jsonl", "text/csv"],
  },
  backUp: {
    route: "GET /backup",
    name: "backUp",
    summary: "Download a consistent copy of the database",
    tag,
    role: "desk",
    download: ["application/vnd.sqlite3"],
  },
} as const satisfies Group;
