import type { Group } from "../operation.ts";

const tag = "Bin";

export const bin = {
  list: {
    route: "GET /bin",
    name: "listBin",
    summary: "List the leagues, tournaments, games and totals that have been deleted",
    tag,
    role: "counter",
    query: "BinQuery",
    reply: "BinPage",
  },
  restoreLeague: {
    route: "POST /leagues/:id/restore",
    name: "restoreLeague",
    summary: "Bring a league back from the bin, with its book, its pots and its keys",
    tag,
    reply: "BinItem",
    confirm: true,
  },
  restoreTournament: {
    route: "POST /tournaments/:id/restore",
    name: "restoreTournament",
    summary: "Bring a tournament back from the bin, with its pots and its keys",
    tag,
    reply: "BinItem",
    confirm: true,
  },
  restoreGame: {
    route: "POST /games/:id/restore",
    name: "restoreGame",
    role: "counter",
    summary: "Bring a game back from the bin, to its place in any league or tournament",
    tag,
    reply: "BinItem",
    confirm: true,
  },
  restoreTotal: {
    route: "POST /totals/:id/restore",
    name: "restoreTotal",
    role: "counter",
    summary: "Bring a total back from the bin",
    tag,
    reply: "BinItem",
  },
  erase: {
    route: "DELETE /bin/:id",
    name: "eraseForGood",
    summary: "Erase an item of the bin for good, with all that it holds",
    tag,
    status: 204,
    confirm: true,
  },
} as const satisfies Group;
