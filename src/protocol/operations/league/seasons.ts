import type { Group } from "../../operation.ts";

const secretary = { tag: "League secretary", officialOf: "league" } as const;
const change = { ...secretary, reply: "SeasonChange", etag: true, ifMatch: true } as const;

/** Changes to a league's season. Each takes the league's id first. */
export const seasons = {
  addTeam: {
    route: "POST /leagues/:id/teams",
    name: "addTeam",
    summary: "Add a team, and reschedule the weeks not begun",
    ...change,
    body: "NewTeam",
    confirm: true,
  },
  dropTeam: {
    route: "POST /leagues/:id/teams/:team/drop",
    name: "dropTeam",
    summary: "Drop a team, and reschedule the weeks not begun",
    ...change,
    emptyByDefault: true,
    body: "TeamLeaving",
  },
  sizeLineup: {
    route: "PUT /leagues/:id/lineup",
    name: "sizeLineup",
    summary: "Set how many of a team bowl each game",
    ...change,
    reply: "LeagueVersion",
    body: "LineupSize",
  },
  addWeeks: {
    route: "POST /leagues/:id/weeks",
    name: "addWeeks",
    summary: "Add weeks to the season",
    ...change,
    emptyByDefault: true,
    body: "NewWeeks",
    confirm: true,
  },
  removeWeek: {
    route: "POST /leagues/:id/weeks/:week/remove",
    name: "removeWeek",
    summary: "Remove a week that has not begun",
    ...change,
    emptyByDefault: true,
    body: "WeekRemoval",
    confirm: true,
  },
  postpone: {
    route: "POST /leagues/:id/weeks/:week/postpone",
    name: "postponeWeek",
    summary: "Postpone a night to a date of its own, or push the rest back",
    ...change,
    emptyByDefault: true,
    body: "Postponement",
    confirm: true,
  },
  setHolidays: {
    route: "PUT /leagues/:id/holidays",
    name: "setHolidays",
    summary: "Set the dates that the season skips",
    ...change,
    body: "Holidays",
    confirm: true,
  },
  previewScores: {
    route: "POST /leagues/:id/weeks/:week/teams/:team/preview",
    name: "previewScores",
    summary: "See which other results a team's scores would change",
    ...secretary,
    reply: "ScoresPreview",
    body: "TypedScores",
  },
} as const satisfies Group;
