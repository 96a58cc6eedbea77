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

describe("a night in which both second bowlers are absent", () => {
  // Reds count 310 and 210, and Blues 280 twice. Dee's absent score of 130 is above Ben's 110.
  const scores = `week,lane,team,bowler,average,game1,game2
1,1,Reds,Robert Smith,150,200,100
1,1,Reds,Ben,120,A,A
1,2,Blues,Cy,150,150,150
1,2,Blues,Dee,140,A,A`;
  const run = (...args) => pinfall(["league", "sheet", "-", "--json", ...args], { input: scores });
  const wonByReds = (...args) => JSON.parse(run(...args).stdout).standings.find(({ team }) => team === "Reds").won;

  it("gives their slot to the team that won the game, with --empty-slots team", () => {
    // The first game, and both its slots.
    expect(wonByReds("--match-game-points", "1", "--empty-slots", "team")).toBe(3);
  });

  it("ranks the teams in each game, with --peterson-points", () => {
    expect(wonByReds("--peterson-points", "2,0.5")).toBe(1 + 2 + 0.5);
    expect(run("--peterson-points", "2,,1").stderr).toContain("whole or half points");
  });

  describe("and starting figures under another spelling", () => {
    const start = () => [
      "--base",
      "200",
      "--start",
      scratchFile("start.csv", 'bowler,games,pins\n"Smith, Robert",30,5400'),
    ];
    const gamesOf = (meant) =>
      JSON.parse(run(...start(), "--start-name", `Smith, Robert=${meant}`).stdout).bowlers.map(
        ({ name, games }) => `${name} ${games}`,
      );

    it("is refused, with the way out", () => {
      const { status, stderr } = run(...start());
      expect(status).toBe(1);
      expect(stderr).toContain('--start-name "Smith, Robert=Robert Smith"');
    });

    it("gives them to whoever is named", () => {
      expect(gamesOf("Robert Smith")).toContain("Robert Smith 32");
      expect(gamesOf("Smith, Robert")).toEqual(expect.arrayContaining(["Robert Smith 2", "Smith, Robert 30"]));
    });
  });
});
