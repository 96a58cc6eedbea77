import { expect, it } from "vitest";
import { playSeed } from "./harness.ts";

const MOST_FURTHER_SEEDS = 20;

export const weighted = (commands, times) =>
  commands.map((command) => ({ ...command, weight: times * command.weight }));

/** The names of the commands that none of these runs had accepted. */
export const neverAccepted = (commands, runs) =>
  commands.map(({ name }) => name).filter((name) => !runs.some(({ accepted }) => accepted.has(name)));

/**
 * A test for each seed, and then one that the runs were not idle. `lacking` lists what they have yet to do. Any new
 * command changes what a seed plays, so further seeds are played while something is lacking. They favour the commands that
 * are still untried, so that few are needed.
 */
export function playSeeds(promise, { usualRuns, steps, commands, lacking }) {
  const first = Number(process.env.SEED ?? 300);
  const count = Number(process.env.RUNS ?? usualRuns);
  const runs = [];

  it.each(Array.from({ length: count }, (_, run) => first + run))(
    `${promise}, with seed %i`,
    { timeout: 300_000 },
    async (seed) => {
      runs.push(await playSeed(seed, steps, commands, process.env.FAVOUR?.split(",")));
    },
  );

  // A replay of one seed is too short to use everything.
  it.skipIf(count < usualRuns)("leave no command untried", { timeout: 600_000 }, async () => {
    for (let further = 0; further < MOST_FURTHER_SEEDS && lacking(runs).length > 0; further++)
      runs.push(await playSeed(first + count + further, steps, commands, neverAccepted(commands, runs)));
    expect(lacking(runs)).toEqual([]);
  });
}
