export { always as getLeagueForecast } from "./handouts.ts";
export { always as getTournamentForecast } from "./tournaments.ts";
