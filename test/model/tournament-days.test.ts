import { describe, expect, it } from "vitest";
import { SHARED_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { playSeed } from "./harness.ts";

const [USUAL_RUNS, STEPS] = [4, 130];
const firstSeed = Number(process.env.SEED ?? 300);
const seeds = Array.from({ length: Number(process.env.RUNS ?? USUAL_RUNS) }, (_, run) => firstSeed + run);

const emphasised = TOURNAMENT_COMMANDS.map((command) => ({ ...command, weight: 3 * command.weight }));

describe("tournament days of any commands in any order", () => {
  const accepted = new Set();

  it.each(seeds)("keep the lanes, the tournaments and the records in agreement, with seed %i", async (seed) => {
    const run = await playSeed(seed, STEPS, [...emphasised, ...SHARED_COMMANDS]);
    for (const name of run.accepted) accepted.add(name);
  });

  // A replay of one seed is too short to use everything.
  it.skipIf(seeds.length < USUAL_RUNS)("have had every command accepted", () => {
    expect(TOURNAMENT_COMMANDS.map(({ name }) => name).filter((name) => !accepted.has(name))).toEqual([]);
  });
});
