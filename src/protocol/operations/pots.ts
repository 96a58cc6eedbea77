import type { Group } from "../operation.ts";

// A league night and a tournament's squad have the same operations, each under its own competition's key.

const tag = "Side pots";
const edit = { tag, reply: "PotsVersion", ifMatch: true } as const;

const shared = {
  list: { tag, summary: "List the nights that have side pots", reply: "PotsList" },
  results: { tag, summary: "Read how a night's side pots stand", reply: "PotResults" },
  brackets: { tag, summary: "Read brackets, such as one bowler's", query: "BracketsQuery", reply: "PotBrackets" },
  books: { tag, summary: "Read the sales, the payout list and the balance", reply: "PotBooks" },
  open: { tag, reply: "PotsVersion", summary: "Offer side pots on a night", body: "NewPots", status: 201 },
  change: { ...edit, summary: "Change a night's pots", body: "PotsChange", field: "pots", confirm: true },
  sell: { ...edit, summary: "Sell entries, or take them back", body: "PotSales", field: "sales" },
  setStatus: {
    ...edit,
    summary: "Close and draw, reopen, end or cancel",
    body: "PotsStatus",
    field: "status",
    confirm: true,
  },
  delete: { tag, summary: "Erase a night's side pots and their books", status: 204, confirm: true },
} as const;

export const leaguePots = {
  list: { ...shared.list, route: "GET /leagues/:id/pots", name: "listLeaguePots" },
  results: { ...shared.results, route: "GET /leagues/:id/pots/:night", name: "getLeaguePots" },
  brackets: { ...shared.brackets, route: "GET /leagues/:id/pots/:night/brackets", name: "getLeaguePotBrackets" },
  books: {
    ...shared.books,
    route: "GET /leagues/:id/pots/:night/books",
    name: "getLeaguePotBooks",
    officialOf: "league",
  },
  open: { ...shared.open, route: "POST /leagues/:id/pots", name: "openLeaguePots", officialOf: "league" },
  change: { ...shared.change, route: "PUT /leagues/:id/pots/:night", name: "changeLeaguePots", officialOf: "league" },
  sell: { ...shared.sell, route: "POST /leagues/:id/pots/:night/sales", name: "sellLeaguePots", officialOf: "league" },
  setStatus: {
    ...shared.setStatus,
    route: "PUT /leagues/:id/pots/:night/status",
    name: "setLeaguePotsStatus",
    officialOf: "league",
  },
  delete: {
    ...shared.delete,
    route: "DELETE /leagues/:id/pots/:night",
    name: "deleteLeaguePots",
    officialOf: "league",
  },
} as const satisfies Group;

export const tournamentPots = {
  list: { ...shared.list, route: "GET /tournaments/:id/pots", name: "listTournamentPots" },
  results: { ...shared.results, route: "GET /tournaments/:id/pots/:night", name: "getTournamentPots" },
  brackets: {
    ...shared.brackets,
    route: "GET /tournaments/:id/pots/:night/brackets",
    name: "getTournamentPotBrackets",
  },
  books: {
    ...shared.books,
    route: "GET /tournaments/:id/pots/:night/books",
    name: "getTournamentPotBooks",
    officialOf: "tournament",
  },
  open: { ...shared.open, route: "POST /tournaments/:id/pots", name: "openTournamentPots", officialOf: "tournament" },
  change: {
    ...shared.change,
    route: "PUT /tournaments/:id/pots/:night",
    name: "changeTournamentPots",
    officialOf: "tournament",
  },
  sell: {
    ...shared.sell,
    route: "POST /tournaments/:id/pots/:night/sales",
    name: "sellTournamentPots",
    officialOf: "tournament",
  },
  setStatus: {
    ...shared.setStatus,
    route: "PUT /tournaments/:id/pots/:night/status",
    name: "setTournamentPotsStatus",
    officialOf: "tournament",
  },
  delete: {
    ...shared.delete,
    route: "DELETE /tournaments/:id/pots/:night",
    name: "deleteTournamentPots",
    officialOf: "tournament",
  },
} as const satisfies Group;
