import type { Group } from "../operation.ts";

const tag = "Forecasts";

export const forecasts = {
  basis: {
    route: "GET /games/:id/forecasts",
    name: "getForecastBasis",
    summary: "Read what a game's forecasts rest on",
    tag,
    reply: "ForecastBasis",
  },
  switch: {
    route: "PUT /games/:id/forecasts",
    name: "switchForecasts",
    summary: "Show or hide a game's forecasts",
    tag,
    role: "lane",
    body: "ForecastSwitch",
    field: "on",
    reply: "Game",
    etag: true,
    ifMatch: true,
  },
  league: {
    route: "GET /leagues/:id/forecast",
    name: "getLeagueForecast",
    summary: "Read each team's chance of finishing first",
    tag,
    reply: "LeagueForecast",
    etag: true,
  },
  tournament: {
    route: "GET /tournaments/:id/forecast",
    name: "getTournamentForecast",
    summary: "Read each entry's chance of making the cut",
    tag,
    reply: "TournamentForecast",
    etag: true,
  },
} as const satisfies Group;
