import { describe, expect, it } from "vitest";
import { STRIKE_WITHIN_MS } from "../../../src/lane/driver/timing.ts";
import { bowlGames } from "./simulation.ts";

const seed = Number(process.env.SEED ?? 300);
/** `npm run simulate` and `npm run test:slow` set the mode. */
const isFull = import.meta.env.MODE === "full";
const games = isFull ? 1000 : 20;
/** A short run cannot count on the rarest faults. */
const COMMON_FAULTS = ["chatter", "lost command", "lost answer", "lost beam line", "slow server"];
const LONG = { timeout: 1_200_000 };

describe(`lanes that score themselves, with seed ${seed}`, () => {
  it(`put what fell on every sheet of ${games} games, and seldom ask`, LONG, async () => {
    const { counts, faults, slowestStrikeMs } = await bowlGames({ seed, games });
    console.info(counts, faults, `The slowest strike was signalled after ${Math.round(slowestStrikeMs)} ms.`);
    for (const fault of isFull ? Object.keys(faults) : COMMON_FAULTS) expect(faults[fault], fault).toBeGreaterThan(0);
    expect(counts.questions / counts.balls).toBeLessThan(isFull ? 0.03 : 0.08);
    expect(counts.strikes).toBeGreaterThan(games);
    expect(slowestStrikeMs).toBeLessThanOrEqual(STRIKE_WITHIN_MS);
  });

  const defects = [
    ["no keys", /^The sheet is not what fell/],
    ["no new-rack", /^No new rack came/],
    ["no doubt", /^The sheet is not what fell|^A leave was swept away|^No new rack came/],
    ["no store", /^The sheet is not what fell|^No new rack came/],
  ];
  it.each(isFull ? defects : defects.slice(0, 2))("are found to go wrong with %s", LONG, async (defect, complaint) => {
    await expect(bowlGames({ seed, games: 1000, defect })).rejects.toThrow(complaint);
  });
});
