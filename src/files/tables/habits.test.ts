import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { read } from "../../../test/support/game-files.ts";
import { workbookOf } from "../../../test/support/workbooks.ts";
import { leagueRules } from "../../league/rules.ts";
import { choicesIn } from "../columns/mapping.ts";
import { readLeague } from "../league/read.ts";
import { readStart } from "../league/start.ts";
import { nearNames } from "../names.ts";
import { readEntries } from "../tournament/read.ts";

const gamesIn = async (content, options?) => (await read(content, options)).brief;
const leagueIn = (text) => readLeague([Buffer.from(text)], leagueRules({}), () => {});
const entriesIn = (text, options = {}) =>
  readEntries([Buffer.from(text)], () => {}, { highestScore: 300, needsGames: true, ...options });
const night = (...games) => [
  ["Date", "G1", "G2"],
  ["2026-01-05", ...games],
];

describe("two bowlers' games are read", () => {
  it.each([
    ["side by side", "Name,G1,G2,,Name,G1,G2\nAnn,150,160,,Ben,120,130"],
    ["with each name beside the first game alone", "Name,Game,Score\nAnn,1,150\n,2,160\nBen,1,120\n,2,130"],
    ["as opponents", "Player 1,Player 2,Score 1,Score 2\nAnn,,150,\nAnn,Ben,160,120\n,Ben,,130"],
    ["with ditto marks", "Name,Score\nAnn,150\n〃,160\nBen,120\nditto,130"],
    ["above a recap's sums", "Name,G1,G2\nAnn,150,160\nBen,120,130\nBlind,110,110\nScratch,270,290\nPoints,1,0"],
    ["above a team's sum in German", "Name;Spiel 1;Spiel 2\nAnn;150;160\nBen;120;130\nMannschaft gesamt;270;290"],
    ["after their series", "Ann 310 (150-160)\nBen 250 (120-130)"],
    ["from a sheet for each", workbookOf({ Ann: night(150, 160), Ben: night(120, 130) })],
    ["from copied text with a blank average", "Name Avg G1 G2 Total\nAnn 155 150 160 310\nBen 120 130 250"],
  ])("%s", async (_, content) => expect(await gamesIn(content)).toEqual(["Ann 150", "Ann 160", "Ben 120", "Ben 130"]));
});

describe("nobody is named", () => {
  it.each([
    ["by sheets of seasons", workbookOf({ Winter: night(150, 160), Spring: night(120, 130) })],
    ["by a mood", "Score,Mood\n150,Happy\n160,Grumpy"],
    ["by everyday words", "Score,How\n150,Good\n160,Tired"],
  ])("%s", async (_, content) => expect((await gamesIn(content))[0]).toMatch(/^(?:null |- )?150$/));
});

describe("a league's", () => {
  it("week, lane and team may be written once", async () => {
    const { matches } = await leagueIn("Week,Lane,Team,Name,G1\n1,1,Cats,Ann,150\n,,,Al,99\n,2,Dogs,Ben,120\n,,,Bo,98");
    const lineups = matches[0].sides.map(({ team, lines }) => [team, ...lines.map(({ bowler }) => bowler)].join());
    expect(lineups).toEqual(["Cats,Ann,Al", "Dogs,Ben,Bo"]);
  });

  it("one forgotten team is refused", () =>
    expect(
      leagueIn("Week,Lane,Team,Name,G1\n1,1,Cats,Ann,150\n1,1,Cats,Al,99\n1,2,,Ben,120\n1,2,Dogs,Bo,98"),
    ).rejects.toThrow("Line 4"));

  it.each([
    ["Ann B", "Ann B."],
    ["Ann Lee", "Lee, Ann"],
    ["Ann Lee", "Ann Lee (sub)"],
  ])("%s and %s get a warning", (...names) => expect(nearNames(names, [])).toHaveLength(1));
});

describe("a tournament's", () => {
  it("pairs may have a row each", async () => {
    const [{ bowlers }] = await entriesIn("Team,Bowler 1,G1,G2,Bowler 2,G1,G2\nCats,Ann,150,160,Ben,120,130");
    expect(bowlers.map(({ name, games }) => `${name} ${games}`)).toEqual(["Ann 150,160", "Ben 120,130"]);
  });

  it("handicap is for the series where the total says so", async () => {
    const text = "Name,Hcp,G1,G2,Total\nAnn,30,150,160,340\nBen,30,120,130,310";
    const entries = await entriesIn(text, { choices: choicesIn("handicap=Hcp") });
    expect(entries.map(({ bowlers }) => bowlers[0].handicap)).toEqual([15, 30]);
  });
});

it("one list by name and by rank is not counted twice", () =>
  expect(read("Name,Score,,Name,Score\nAnn,150,,Ben,160\nBen,160,,Ann,150")).rejects.toThrow("two columns"));

it("a table with names is not offered a column a bowler", () =>
  expect(read("Name,Jan,Feb\nAnn,150,160")).rejects.toThrow("--column game1=Jan --column game2=Feb"));

describe("starting figures", () => {
  const startIn = (text) => readStart([Buffer.from(text)], 300, () => {});

  it.each([
    "Team,W,L,T\nCats,30,9,1",
    "Place  Team  Won  Lost  Tied\n1      Cats   30     9     1",
    "Place  Team     Won    Lost   Pins\n1      Cats  30 1/2   9 1/2  12040",
    "Place Team Won Lost Pins\n1 Cats 30 1/2 9 1/2 12040",
    "Pos Team W L Pct Pins\n1 Cats 30.5 9.5 .763 12,040",
  ])("have half points in %j", async (text) =>
    expect((await startIn(text)).teams).toMatchObject([{ name: "Cats", won: 30.5, lost: 9.5 }]),
  );

  it("may set thousands apart with a stop", async () => {
    const { bowlers } = await startIn("Name  Spiele   Pins  Schnitt\nAnn       30  4.530   151,00");
    expect(bowlers).toEqual([{ name: "Ann", games: 30, pins: 4530 }]);
  });
});

describe("in copied text", () => {
  it("a missed game that has no place is told of", async () => {
    const { notices } = await read("Name G1 G2 G3 Total\nAnn 150 160 170 480\nBen 120 130 250");
    expect(notices).toContainEqual(expect.stringContaining("Line 3: a game is missing"));
  });

  it("and refuses a league, whose points go by the game", () =>
    expect(leagueIn("Week 3\nLane Name G1 G2 Total\n1 - Cats\n1 Ann 150 160 310\n1 Al 99 99")).rejects.toThrow(
      "a game is missing",
    ));

  it("a blank handicap is not mistaken for a missed game", () =>
    expect(read("Name Hdcp G1 G2 G3 Total\nAnn 40 150 160 170 600\nBen 120 130 140 390")).rejects.toThrow("Line 3"));
});

it.each([
  ["Windows-1252", "Hélène"],
  ["Windows-1252", "Jérôme"],
  ["Windows-1250", "Jiří Dvořák"],
  ["Windows-1250", "Michał Dąbrowski"],
  ["Windows-1251", "Иван Петров"],
  ["GB18030", "李娜"],
])("%s is found from one name, %s", async (encoding, name) => {
  const { brief, notices } = await read(iconv.encode(`${name}: 150`, encoding));
  expect(brief).toEqual([`${name} 150`]);
  expect(notices).toEqual([expect.stringContaining(`Read as ${encoding}.`)]);
});
