import type { Group } from "../operation.ts";

const tag = "House";

export const screens = {
  list: {
    route: "GET /screens",
    name: "listScreens",
    summary: "List the televisions and the consoles, and when each was last heard",
    tag,
    role: "desk",
    reply: "Screens",
  },
  checkIn: {
    route: "GET /screens/check-in",
    name: "checkInScreen",
    summary: "Say that a television or a console is on, and read what a television is to show",
    tag,
    role: "spectator",
    query: "CheckInQuery",
    reply: "CheckIn",
  },
  add: {
    route: "POST /screens",
    name: "addScreen",
    summary: "Give the television with this code something to show",
    tag,
    body: "NewScreen",
    status: 201,
    reply: "Screen",
    confirm: true,
  },
  change: {
    route: "PATCH /screens/:id",
    name: "changeScreen",
    summary: "Change what a television shows, or its label",
    tag,
    body: "ScreenChange",
    reply: "Screen",
  },
  remove: {
    route: "DELETE /screens/:id",
    name: "removeScreen",
    summary: "Send a television back to its code",
    tag,
    status: 204,
  },
} as const satisfies Group;
