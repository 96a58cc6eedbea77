// The table of operations: every route of /api/v1, a group a line.

export { backups } from "./backups.ts";
export { bin } from "./bin.ts";
export { bowlers } from "./bowlers.ts";
export { bills } from "./desk/bills.ts";
export { bookings } from "./desk/bookings.ts";
export { desk } from "./desk/desk.ts";
export { lanes } from "./desk/lanes.ts";
export { drivers, sightings } from "./desk/sightings.ts";
export { waiting } from "./desk/waiting.ts";
export { forecasts } from "./forecasts.ts";
export { games } from "./games.ts";
export { house } from "./house.ts";
export { keys } from "./keys.ts";
export { handouts } from "./league/handouts.ts";
export { leagues } from "./league/leagues.ts";
export { mail } from "./league/mail.ts";
export { leagueMembers, members } from "./league/members.ts";
export { money } from "./league/money.ts";
export { seasons } from "./league/seasons.ts";
export { thisWeek } from "./league/this-week.ts";
export { leaguePots, tournamentPots } from "./pots.ts";
export { leagueSite, publishing, tournamentSite } from "./publishing.ts";
export { results } from "./results.ts";
export { screens } from "./screens.ts";
export { settings } from "./settings.ts";
export { staff } from "./staff.ts";
export { tournaments } from "./tournaments.ts";
