import { describe, expect, it } from "vitest";
import { COMMANDS, POT_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { playSeed } from "./harness.ts";

const [USUAL_RUNS, STEPS] = [2, 80];
const firstSeed = Number(process.env.SEED ?? 300);
const seeds = Array.from({ length: Number(process.env.RUNS ?? USUAL_RUNS) }, (_, run) => firstSeed + run);

const weighted = (commands, times) => commands.map((command) => ({ ...command, weight: times * command.weight }));
const commands = [...weighted(POT_COMMANDS, 7), ...weighted(TOURNAMENT_COMMANDS, 2), ...COMMANDS];

describe("side pots among any commands in any order", () => {
  const accepted = new Set();

  it.each(seeds)("keep their books balanced, with seed %i", async (seed) => {
    for (const name of (await playSeed(seed, STEPS, commands)).accepted) accepted.add(name);
  });

  // A replay of one seed is too short to use everything.
  it.skipIf(seeds.length < USUAL_RUNS)("have had every command accepted", () => {
    expect(POT_COMMANDS.map(({ name }) => name).filter((name) => !accepted.has(name))).toEqual([]);
  });
});
