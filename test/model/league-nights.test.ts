import { describe, expect, it } from "vitest";
import { house } from "../support/house.ts";
import { COMMANDS, MONEY_COMMANDS, POT_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { playSeed } from "./harness.ts";
import { everyWeek } from "./reading.ts";

const [USUAL_RUNS, STEPS] = [5, 120];
const firstSeed = Number(process.env.SEED ?? 300);
const seeds = Array.from({ length: Number(process.env.RUNS ?? USUAL_RUNS) }, (_, run) => firstSeed + run);

it("has a command in the model for every write operation", async () => {
  const { body } = await (await house()).get("/api/v1/openapi.json");
  const operations = Object.values(body.paths).flatMap((methods) => Object.entries(methods));
  const writes = operations.filter(([method]) => method !== "get").map(([, { operationId }]) => operationId);
  expect(writes).toContain("openNight");
  expect(
    writes.filter(
      (write) =>
        ![...COMMANDS, ...TOURNAMENT_COMMANDS, ...POT_COMMANDS, ...MONEY_COMMANDS].some(({ name }) => name === write),
    ),
  ).toEqual([]);
});

describe("league nights of any commands in any order", () => {
  const accepted = new Set();
  const finishedOnLanes = [];

  it.each(seeds)("keep the lanes, the leagues and the records in agreement, with seed %i", async (seed) => {
    const run = await playSeed(seed, STEPS);
    for (const name of run.accepted) accepted.add(name);
    for (const { week } of everyWeek(run.house))
      if (week.games.length > 1 && week.results.every(({ complete }) => complete)) finishedOnLanes.push(week.week);
  });

  // A replay of one seed is too short to use everything.
  it.skipIf(seeds.length < USUAL_RUNS)("have had every command accepted, and have finished nights", () => {
    expect(COMMANDS.map(({ name }) => name).filter((name) => !accepted.has(name))).toEqual([]);
    expect(finishedOnLanes.length).toBeGreaterThan(2);
  });
});
