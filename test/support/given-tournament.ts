import { runOnTournament } from "../../src/house/tournaments/commands/change.ts";
import { createTournament } from "../../src/house/tournaments/commands/create.ts";
import { addEntries } from "../../src/house/tournaments/commands/entries.ts";
import { addSquad } from "../../src/house/tournaments/commands/squads.ts";
import { typeScores } from "../../src/house/tournaments/commands/typed-scores.ts";
import { openSquad } from "../../src/house/tournaments/lanes/open-lanes.ts";
import { findTournament } from "../../src/house/tournaments/log/tournament-log.ts";

// Steps for `given`, on tournament 1 and its first event.

export const on =
  (command, ...args) =>
  async (draft) =>
    runOnTournament(draft, await findTournament(draft, 1), (tournament) => command(tournament, ...args));
export const stage = (number) => ({ event: 1, stage: number });
export const entrants = (...names) =>
  on(
    addEntries,
    names.map((name) => ({ event: 1, bowlers: [{ name, average: 150 }] })),
  );

/** Ann, Ben, Cy and Dee are entries 1 to 4, each with a handicap of 50. */
export const aTournament = (...stages) => [
  (draft) =>
    createTournament(draft, {
      name: "Open",
      rules: { base: 200, percent: 100 },
      events: [{ name: "Singles", stages }],
    }),
  entrants("Ann", "Ben", "Cy", "Dee"),
];
export const squadOpened = (pairs, move) => [
  on(addSquad, { event: 1, firstLane: 1, pairs, move }, 12),
  on(openSquad, 1, 12),
];
export const typedIn = (number, games, match) =>
  on(typeScores, stage(number), {
    series: Object.entries(games).map(([entry, game]) => ({ entry: Number(entry), match, games: [[game].flat()] })),
  });
