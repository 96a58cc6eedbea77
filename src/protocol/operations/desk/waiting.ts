import type { Group } from "../../operation.ts";

const tag = "Desk";

export const waiting = {
  list: {
    route: "GET /waiting",
    name: "listParties",
    summary: "Read the waiting list",
    tag,
    role: "counter",
    reply: "WaitingList",
  },
  add: {
    route: "POST /waiting",
    name: "addParty",
    role: "counter",
    summary: "Put a party at the end of the waiting list",
    tag,
    body: "NewParty",
    status: 201,
    reply: "Party",
  },
  seat: {
    route: "POST /waiting/:id/seat",
    name: "seatParty",
    role: "counter",
    summary: "Open a lane for a party, and take it off the list",
    tag,
    body: "Seating",
    emptyByDefault: true,
    status: 201,
    reply: "Game",
    etag: true,
    confirm: true,
  },
  remove: {
    route: "DELETE /waiting/:id",
    name: "removeParty",
    role: "counter",
    summary: "Take a party off the waiting list",
    tag,
    status: 204,
  },
  lobby: {
    route: "GET /lobby",
    name: "getLobby",
    summary: "Read as much of the waiting list as the desk shows",
    tag,
    reply: "Lobby",
  },
  showInLobby: {
    route: "PUT /lobby",
    name: "showInLobby",
    summary: "Choose what the lobby shows",
    tag,
    body: "LobbyChoice",
    field: "shows",
    reply: "Lobby",
  },
} as const satisfies Group;
