import type { Group } from "../../operation.ts";

const tag = "League handouts";

/** What a secretary hands out. Anybody may read them, and each takes the league's id first. */
export const handouts = {
  schedule: {
    route: "GET /leagues/:id/schedule",
    name: "getLeagueSchedule",
    summary: "Read the whole schedule",
    tag,
    reply: "LeagueSchedule",
    etag: true,
  },
  recaps: {
    route: "GET /leagues/:id/recaps",
    name: "getRecaps",
    summary: "Read each pair's recap sheet, by default tonight's",
    tag,
    query: "SheetQuery",
    field: "week",
    reply: "Recaps",
  },
  team: {
    route: "GET /leagues/:id/teams/:team",
    name: "getTeamSeason",
    summary: "Read a team's season",
    tag,
    reply: "TeamSeason",
    etag: true,
  },
  bowler: {
    route: "GET /leagues/:id/bowlers/:bowlerId",
    name: "getBowlerSeason",
    summary: "Read a bowler's season",
    tag,
    reply: "BowlerSeason",
    etag: true,
  },
  averages: {
    route: "GET /leagues/:id/averages",
    name: "getFinalAverages",
    summary: "Read the final averages",
    tag,
    reply: "FinalAverages",
    etag: true,
  },
  averagesCsv: {
    route: "GET /leagues/:id/averages.csv",
    name: "downloadFinalAverages",
    summary: "Download the final averages as CSV",
    tag,
    download: ["text/csv"],
  },
  awards: {
    route: "GET /leagues/:id/awards",
    name: "getAwards",
    summary: "Read the awards earned",
    tag,
    reply: "Awards",
  },
} as const satisfies Group;
