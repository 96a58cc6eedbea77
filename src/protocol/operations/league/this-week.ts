import type { Group } from "../../operation.ts";

const secretary = { tag: "League secretary", officialOf: "league" } as const;
const change = { ...secretary, etag: true, ifMatch: true, confirm: true } as const;

/** A secretary's weekly work. Each takes the league's id and the week's number first. */
export const thisWeek = {
  preview: {
    route: "POST /leagues/:id/weeks/:week/imports/preview",
    name: "previewWeek",
    summary: "See what importing one night's file would do, and which names are in doubt",
    ...secretary,
    body: "WeekImport",
    reply: "WeekPreview",
  },
  import: {
    route: "POST /leagues/:id/weeks/:week/imports",
    name: "importWeek",
    summary: "Import one night's file, whole or not at all",
    ...change,
    body: "WeekImport",
    reply: "ImportedWeek",
  },
  takeBack: {
    route: "DELETE /leagues/:id/weeks/:week/imports/:importId",
    name: "takeBackWeek",
    summary: "Take an import back, and bring back what it replaced",
    ...change,
    reply: "LeagueVersion",
  },
  checks: {
    route: "GET /leagues/:id/weeks/:week/checks",
    name: "getWeekChecks",
    summary: "List a week's bowlers without an average, its unlikely scores and its imports",
    ...secretary,
    reply: "WeekChecks",
  },
} as const satisfies Group;
