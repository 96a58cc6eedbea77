import type { Group } from "../operation.ts";

const common = { tag: "House", role: "desk" } as const;

export const staff = {
  list: { ...common, route: "GET /staff", name: "listStaff", summary: "List the staff", reply: "Staff" },
  add: {
    ...common,
    route: "POST /staff",
    name: "addStaff",
    summary: "Let somebody work the counter, with a name and a password",
    body: "NewStaff",
    status: 201,
    reply: "StaffMember",
  },
  change: {
    ...common,
    route: "PATCH /staff/:id",
    name: "changeStaff",
    summary: "Give one of the staff a new name, or a new password, which signs them out",
    body: "StaffChange",
    reply: "StaffMember",
  },
  remove: {
    ...common,
    route: "DELETE /staff/:id",
    name: "removeStaff",
    summary: "Remove one of the staff, who is signed out at once",
    status: 204,
  },
} as const satisfies Group;
