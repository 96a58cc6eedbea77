import type { Group } from "../operation.ts";

const tag = "House";

export const settings = {
  get: {
    route: "GET /settings",
    name: "getSettings",
    summary: "Read the house's settings, and which of them a flag overrules",
    tag,
    reply: "Settings",
  },
  change: {
    route: "PATCH /settings",
    name: "changeSettings",
    summary: "Change some of the house's settings",
    tag,
    body: "SettingsChange",
    confirm: true,
    reply: "Settings",
  },
  logo: {
    route: "GET /settings/logo",
    name: "getLogo",
    summary: "Download the house's logo, which is a PNG or a JPEG",
    tag,
    download: ["image/png"],
  },
} as const satisfies Group;
