import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { BIN, jsonLines, pinfall } from "./support/product.ts";
import { scratchFile } from "./support/scratch.ts";

const input = "Ann XXXXXXXXXXXX\nBen 77\nann 9-9-9-9-9-9-9-9-9-9-\n";

describe("pinfall score --file", () => {
  it("prints a line for each game, the bad one too, and exits 1", () => {
    const { status, stdout } = pinfall(["score", "--json", "--file", "-"], { input });
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toMatchObject([
      { name: "Ann", total: 300 },
      { error: { code: "too-many-pins", line: 2 } },
      { total: 90 },
    ]);
  });

  it("writes CSV, and the bad line to standard error", () => {
    expect(pinfall(["score", "--csv", "--file", scratchFile("games.txt", input)])).toEqual({
      status: 1,
      stdout:
        "name,date,game,total,complete,rules\nAnn,,X X X X X X X X X XXX,300,yes,tenpin\nann,,9- 9- 9- 9- 9- 9- 9- 9- 9- 9-,90,yes,tenpin\n",
      stderr: "Line 2: Frame 1, ball 2: 7 pins, but only 3 are standing\n",
    });
  });

  it("explains a file that is missing or empty", () => {
    expect(pinfall(["score", "--file", "none.txt"])).toMatchObject({
      status: 1,
      stderr: "Cannot read none.txt: there is no such file.\n",
    });
    expect(pinfall(["score", "--file", "-"])).toMatchObject({ status: 1, stderr: "The file has no games.\n" });
  });

  it("keeps a name from steering the terminal", () => {
    expect(pinfall(["score", "--file", "-"], { input: "An\u001b[2Jn\tXXXX" }).stdout).toContain("An\ufffd[2Jn");
  });

  it("ends quietly when its reader does", () => {
    const file = scratchFile("many.txt", "XXXXXXXXXXXX\n".repeat(20_000));
    const shell = `set -o pipefail; "${process.execPath}" "${BIN}" score --file "${file}" | head -n 1`;
    expect(spawnSync("bash", ["-c", shell], { encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "Line 1\n",
      stderr: "",
    });
  });
});

it("pinfall stats counts names that differ in case as one bowler", () => {
  expect(jsonLines(pinfall(["stats", "-", "--json"], { input }).stdout)).toMatchObject([
    { error: { line: 2 } },
    { name: "Ann", games: 2, average: 195 },
  ]);
});

it("pinfall score --baker names each frame's bowler", () => {
  const { frames } = JSON.parse(
    pinfall(["score", "--json", "--baker", "Ann,Ben,Cy", "--rules", "duckpin", "X"]).stdout,
  );
  expect(frames.map(({ bowler }) => bowler[0]).join("")).toBe("ABCABCABCA");
});

it("pinfall convert says what the target cannot express", () => {
  expect(pinfall(["convert", "F9 X", "--to", "kata"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("foul"),
  });
  expect(pinfall(["convert", "-5 (8)/", "--to", "counts"])).toMatchObject({
    status: 0,
    stdout: "0,5,8,2\n",
    stderr: expect.stringContaining("splits"),
  });
});
