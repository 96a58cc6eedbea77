// The schemas that an operation can name, a file a line. Only the server loads this.

export * from "./backups.ts";
export * from "./bin.ts";
export * from "./bowlers.ts";
export { TableQuery } from "./columns.ts";
export * from "./desk.ts";
export * from "./forecasts.ts";
export * from "./games.ts";
export * from "./house.ts";
export * from "./league/facts.ts";
export * from "./league/files.ts";
export * from "./league/handouts.ts";
export * from "./league/leagues.ts";
export * from "./league/money.ts";
export * from "./league/money-views.ts";
export * from "./league/seasons.ts";
export * from "./pots.ts";
export * from "./publishing.ts";
export * from "./queries.ts";
export * from "./records.ts";
export * from "./results.ts";
export * from "./screens.ts";
export * from "./settings.ts";
export * from "./staff.ts";
export * from "./this-week.ts";
export * from "./tournament-views.ts";
export * from "./tournaments.ts";
