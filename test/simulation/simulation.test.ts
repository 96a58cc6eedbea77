import { describe, expect, it } from "vitest";
import { simulate } from "./simulation.ts";

const seed = Number(process.env.SEED ?? 300);
/** `npm run simulate` and `npm run test:slow` set the mode. */
const faults = import.meta.env.MODE === "full" ? 10_000 : 400;

describe(`lanes and league nights under faults, with seed ${seed}`, () => {
  it(`lose and double nothing that was acknowledged, through ${faults} faults`, { timeout: 1_200_000 }, async () => {
    const run = await simulate({ seed, faults });
    console.info(`${run.accepted.length} writes were accepted, through these faults:`, run.faults);
    for (const [kind, count] of Object.entries(run.faults)) expect(count, kind).toBeGreaterThan(faults / 20);
    const paths = run.accepted.map(({ url }) => url).join("\n");
    for (const path of [/\/balls$/m, /\/weeks\/\d+\/open$/m]) expect(paths).toMatch(path);
  });

  it.each([
    ["receipts are switched off", () => ({ receipts: async () => [] })],
    [
      "a write is acknowledged without its commit",
      (transaction) => ({ write: (changes) => transaction.write(changes) }),
    ],
  ])("are found to go wrong when %s", async (_how, defect) => {
    await expect(simulate({ seed, faults, defect })).rejects.toThrow(/^The answer to|^What is stored/);
  });
});
