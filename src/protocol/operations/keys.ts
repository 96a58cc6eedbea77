import type { Group } from "../operation.ts";

const tag = "House";

export const keys = {
  list: {
    route: "GET /keys",
    name: "listKeys",
    summary: "List the lanes' keys and the officials'",
    tag,
    role: "desk",
    reply: "Keys",
  },
  issue: {
    route: "POST /keys",
    name: "issueKey",
    summary: "Issue a key for one lane",
    tag,
    body: "NewKey",
    status: 201,
    reply: "IssuedKey",
  },
  issueOfficial: {
    route: "POST /keys/officials",
    name: "issueOfficialKey",
    summary: "Issue a key for one competition, such as a league",
    tag,
    body: "NewOfficialKey",
    status: 201,
    reply: "IssuedOfficialKey",
  },
  revoke: {
    route: "DELETE /keys/:id",
    name: "revokeKey",
    summary: "Revoke a key",
    tag,
    status: 204,
  },
} as const satisfies Group;
