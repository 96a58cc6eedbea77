// The handlers of each group in the table of operations, a group a line.

export { mail } from "../../mail/handlers.ts";
export { backups } from "./backups.ts";
export { bin } from "./bin.ts";
export { bowlers } from "./bowlers.ts";
export { desk } from "./desk.ts";
export { forecasts } from "./forecasts.ts";
export { games } from "./games.ts";
export { handouts } from "./handouts.ts";
export { house } from "./house.ts";
export { keys } from "./keys.ts";
export { lanes } from "./lanes.ts";
export { leagues } from "./leagues.ts";
export { leagueMembers, members } from "./members.ts";
export { money } from "./money.ts";
export { leaguePots, tournamentPots } from "./pots.ts";
export { publishing } from "./publishing.ts";
export { results } from "./results.ts";
export { screens } from "./screens.ts";
export { seasons } from "./seasons.ts";
export { settings } from "./settings.ts";
export { leagueSite, tournamentSite } from "./sites.ts";
export { staff } from "./staff.ts";
export { thisWeek } from "./this-week.ts";
export { tournaments } from "./tournaments.ts";
export { waiting } from "./waiting.ts";
