import { describe } from "vitest";
import { COMMANDS } from "./commands.ts";
import { neverAccepted, playSeeds, weighted } from "./seeds.ts";

const named = (...names) => COMMANDS.filter(({ name }) => names.includes(name));

/** It has dates and handicaps, and its first week is put off until after the others. */
async function createLeague({ pinfall, any }) {
  const names = any.names().slice(0, 4);
  const { id } = await pinfall.leagues.create({
    name: "Untidy",
    rules: { base: 300, enteringGames: 1 },
    teams: ["Aces", "Bees"].map((name, team) => ({ name, roster: names.slice(2 * team, 2 * team + 2) })),
    bowlers: names.map((name) => ({ name, enteringAverage: 150 })),
    weeks: 4,
    gamesPerNight: 1,
    startDate: "2026-03-10",
  });
  await pinfall.seasons.postpone(id, 1, { date: "2026-05-04" });
}

/** Among all the other commands, a night is seldom both put off and overtaken. */
const commands = [
  { name: "createLeague", weight: 1, run: (turn) => turn.house.leagues.length < 2 && createLeague(turn) },
  ...named("putOff", "typeScores", "lockWeek", "changeTeam", "changeFromWeek", "sizeLineup", "addTeam"),
  ...weighted(named("typeAsPrinted"), 2),
];

describe("a league's nights in any order", () => {
  const lacking = (runs) => neverAccepted(commands, runs);
  playSeeds("have one lineup and one handicap everywhere", { usualRuns: 3, steps: 20, commands, lacking });
});
