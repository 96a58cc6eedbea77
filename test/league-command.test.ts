import { describe, expect, it } from "vitest";
import { pinfall } from "./support/product.ts";
import { scratchFile } from "./support/scratch.ts";

const input = pinfall(["league", "template"]).stdout;
const sheet = (...args) => pinfall(["league", "sheet", "-", ...args], { input });

describe("pinfall league sheet", () => {
  it("takes its rules from a file, which flags override", () => {
    const rules = scratchFile("rules.json", '\ufeff{"base": 220, "percent": 80, "gamePoints": 2}');
    const { week, standings, bowlers } = JSON.parse(
      sheet("--rules", rules, "--percent", "90", "--week", "1", "--json").stdout,
    );
    expect([week, standings[0].won + standings[0].lost, bowlers[0]]).toMatchObject([
      1,
      7,
      { name: "Ann", games: 3, pins: 473, average: 157, handicap: 56 },
    ]);
  });

  it("ends with a key to its marks", () => {
    expect(sheet("--week", "1").stdout).toMatch(/\nKey\. a118: absent.*\n$/);
  });

  it("names a rule that does not exist", () => {
    expect(sheet("--rules", scratchFile("rules.json", '{"bass": 220}'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no rule "bass"'),
    });
  });

  it("keeps names as text in HTML", () => {
    const { stdout } = pinfall(["league", "sheet", "-", "--html", "--title", "<b>"], {
      input: input.replaceAll("Ann", "<script>Ann"),
    });
    expect(stdout).toContain("&#60;script&#62;Ann");
    expect(stdout).not.toMatch(/<script|<b>/);
  });
});
