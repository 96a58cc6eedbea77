import { describe, expect, it } from "vitest";
import { read } from "../../../test/support/game-files.ts";
import { asCopied, RESULTS, STANDINGS_SHEET } from "../../../test/support/printouts.ts";
import { readStart } from "../league/start.ts";
import { readEntries } from "../tournament/read.ts";

const gamesOf = (name, ...totals) => totals.map((total) => `${name} ${total}`);
const briefOf = async (text, options?) => (await read(text, options)).brief;
const FORMS = [
  ["in columns", (text) => text],
  ["copied with single spaces", asCopied],
];

async function startOf(text) {
  let members: unknown;
  const showMembers = (found) => (members = found);
  return { ...(await readStart([Buffer.from(text)], 300, () => {}, { showMembers })), members };
}

describe.each(FORMS)("a report %s", (_, form) => {
  it("gives the bowlers' games, and no handicap, total or team's game", async () => {
    expect(await briefOf(form(RESULTS))).toEqual([
      ...gamesOf("Ann Lee", 140, 150, 160),
      ...gamesOf("Ben van Dyke", 101, 99, 200),
      ...gamesOf("Cy Young Jr.", 210, 190, 180),
      ...gamesOf("Di Ng", 120, 130),
    ]);
  });

  it("gives a tournament its entries", async () => {
    const entries = await readEntries([Buffer.from(form(RESULTS))], () => {}, { highestScore: 300, needsGames: true });
    expect(entries.map(({ name, bowlers }) => [name, bowlers.length])).toEqual([
      ["Gutter Gang", 2],
      ["Split Ends", 2],
    ]);
  });

  it("gives the night's games of a standings sheet, with its date", async () => {
    const { brief, results } = await read(form(STANDINGS_SHEET));
    expect(brief).toEqual([
      ...gamesOf("Ann Lee", 140, 150, 160),
      ...gamesOf("Cy Young", 210, 190, 180),
      ...gamesOf("Flo Sub", 90, 100, 110),
    ]);
    expect(results[0].date).toBe("2026-03-24");
  });

  it("gives a standings sheet's starting figures and rosters", async () => {
    expect(await startOf(form(STANDINGS_SHEET))).toEqual({
      week: 10,
      teams: [
        { name: "High Rollers", won: 25.5, lost: 14.5, pins: 12040, scratchPins: 9100 },
        { name: "Team 2", won: 14.5, lost: 25.5, pins: 11800, scratchPins: 10020 },
      ],
      bowlers: [
        { name: "Ann Lee", games: 30, pins: 4530 },
        { name: "Ben van Dyke", games: 27, pins: 3780 },
        { name: "Cy Young", games: 30, pins: 5710 },
        { name: "Di Ng", games: 0, pins: 0 },
        { name: "Flo Sub", games: 3, pins: 300 },
      ],
      members: [
        { team: "High Rollers", name: "Ann Lee", enteringAverage: null },
        { team: "High Rollers", name: "Ben van Dyke", enteringAverage: null },
        { team: "Team 2", name: "Cy Young", enteringAverage: null },
        { team: "Team 2", name: "Di Ng", enteringAverage: 133 },
      ],
    });
  });

  it("is refused whole where a row's games do not make its total", async () => {
    await expect(read(form(RESULTS.replace("101", "111")))).rejects.toThrow(/^Line \d+: .*nothing was read/);
  });
});

describe("columns of spaces", () => {
  it("keeps a game's number past a blank cell", async () => {
    const { results } = await read("Name      Game 1  Game 2  Game 3\nAnn Lee      150             170\n");
    expect(results.map(({ number }) => number)).toEqual([1, 3]);
  });

  it("reads two tables side by side", async () => {
    const text = `
No  Name       G1   G2  Total     No  Name        G1   G2  Total
 1  Ann Lee   150  160    310      3  Cy Young   100  110    210
 2  Ben        99  101    200`;
    expect(await briefOf(text)).toEqual([
      ...gamesOf("Ann Lee", 150, 160),
      ...gamesOf("Ben", 99, 101),
      ...gamesOf("Cy Young", 100, 110),
    ]);
  });

  it("gives each of two rosters side by side its own team", async () => {
    const { members } = await startOf(`
Team       Won  Lost
Lucky 13     3     1
300 Club     1     3
Lucky   13                 300 Club
Bowler  Games  Pins        Bowler  Games  Pins
Ann         3   450        Cy          3   400`);
    expect(members.map(({ team, name }) => `${name}, ${team}`)).toEqual(["Ann, Lucky 13", "Cy, 300 Club"]);
  });

  it("does not count games that are headed as having handicap", async () => {
    const text = `
                        Hdcp  Hdcp
Name       -1-   -2-     -1-   -2-
Ann Lee    150   160     180   190`;
    expect(await briefOf(text)).toEqual(gamesOf("Ann Lee", 150, 160));
  });

  it("counts a series once that is listed twice", async () => {
    const table = "Name    G1   G2\nAnn    150  160\n";
    expect(await briefOf(`All\n${table}Women\n${table}`)).toEqual(gamesOf("Ann", 150, 160));
  });

  it("does not take a bowler called Page for a page's number", async () => {
    expect(await briefOf("Name       G1   G2\nJim Page   99  160\nPage 1 of 2\n")).toEqual(
      gamesOf("Jim Page", 99, 160),
    );
  });

  it("reads a row that a long name has pushed along", async () => {
    const rows = ["Ann", "Ben", "Cy"].map((name) => `${name.padEnd(7)}100  110    210\n`).join("");
    expect((await briefOf(`Name    G1   G2  Total\n${rows}Maximilian Longname  150  160    310\n`)).slice(6)).toEqual(
      gamesOf("Maximilian Longname", 150, 160),
    );
  });

  it("tells a number in a team's name from its points, where the spaces and a blank cell are lost", async () => {
    const { teams } = await startOf(`% Points Points UnEarned Scratch
Place # Team Name Won Won Lost Points Pins
1 3 300 Club 75.0 12 4 7400
2 1 Team 1 62.5 10 5 1 7000
3 2 Lucky 7 25.0 4 12 6900
4 4 BYE 0.0 0 0 0`);
    expect(teams.map(({ name, won, lost, unearned }) => [name, won, lost, unearned])).toEqual([
      ["300 Club", 12, 4, undefined],
      ["Team 1", 10, 5, 1],
      ["Lucky 7", 4, 12, undefined],
    ]);
  });

  it("asks about headings that it does not know, and takes the answer", async () => {
    const text = "Jméno       Hra A   Hra B\nJan Novák     150     160\nEva Malá      120     130\n";
    await expect(read(text)).rejects.toMatchObject({ code: "bad-header" });
    const choices = [
      { role: "bowler", column: "Jméno" },
      { role: "score", column: "Hra A" },
      { role: "score", column: "Hra B" },
    ];
    expect(await briefOf(text, { choices })).toEqual([
      ...gamesOf("Jan Novák", 150, 160),
      ...gamesOf("Eva Malá", 120, 130),
    ]);
  });

  it.each([
    ["rows without headings", "Ann Lee  33  132  168  171  471  99  570\nBen  71  118  152  228  498  213  711\n"],
    ["one list in two orders", "By name\nAnn 150\nBen 170\nCy 160\nBy score\nBen 170\nCy 160\nAnn 150\n"],
    ["a season's pins", "Name    Avg  Pins  Gms\nAnn     140   280    2\n"],
    ["teams' games", "Team      G1   G2\nComets   250  280\n"],
    ["a short row that could lack a game or its handicap", "Name Hdcp G1 G2 G3\nAnn 40 150 160 170\nBen 120 130 140\n"],
    ["games on a line without a name", "Name    G1   G2\nAnn    150  160\n       170  180\n"],
  ])("refuses %s once", async (_, text) => {
    await expect(read(text)).rejects.toMatchObject({ name: "FileError" });
  });
});
