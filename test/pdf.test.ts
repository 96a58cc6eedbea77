import { describe, expect, it } from "vitest";
import { readStart } from "../src/files/league/start.ts";
import { read } from "./support/game-files.ts";
import { asPdf, RESULTS, STANDINGS_SHEET } from "./support/printouts.ts";

describe("a PDF", { timeout: 60_000 }, () => {
  it("gives the games that its text does", async () => {
    expect((await read(asPdf(RESULTS))).brief).toEqual((await read(RESULTS)).brief);
  });

  it("gives the starting figures that its text does", async () => {
    const startOf = (file) => readStart([Buffer.from(file)], 300, () => {});
    expect(await startOf(asPdf(STANDINGS_SHEET))).toEqual(await startOf(STANDINGS_SHEET));
  });

  it.each([
    ["without text", asPdf(""), /no text/],
    ["that is cut short", asPdf(RESULTS).subarray(0, 900), /damaged/],
    ["of too many pages", asPdf("\f".repeat(100)), /at most 100 pages/],
  ])("%s is refused", async (_, file, reason) => {
    await expect(read(file)).rejects.toThrow(reason);
  });
});
