import { describe, expect, it } from "vitest";
import { numbered, read } from "../../../test/support/game-files.ts";
import { describeMapping } from "../columns/describe.ts";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const RUNNING = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];
const choices = (...texts) => ({
  choices: texts.map((text) => ({ role: text.split("=")[0], column: text.split("=")[1] })),
});

describe("totals", () => {
  it.each([
    ["Ann: 81\nBen: 72", ["Ann 81", "Ben 72"]],
    ["Our night out\n\nMary Ann 145\nBen - 77\nTotal: 222", ["Mary Ann 145", "Ben 77"]],
    ["Ann 150 160 170 480\nBen\t81\t72", ["Ann 150", "Ann 160", "Ann 170", "Ben 81", "Ben 72"]],
    ["Ann\n102\nMax\n98", ["Ann 102", "Max 98"]],
    ["Game 1: 150\nGame 2: 81", ["null 150", "null 81"]],
    [`Ann: 81\nBen: ${GAME}\nCy 145`, ["Ann 81", "Ben 167", "Cy 145"]],
    [`Ann 72 81\nBen ${GAME}`, ["Ann 18", "Ben 167"]],
    ["Ann 81\nBen 12", ["Ann 81", "Ben 12"]],
    ["Ann,81,92\nBen,60,55", ["Ann 81", "Ann 92", "Ben 60", "Ben 55"]],
    ["Name,Game One,Game Two\nAnn,100,90\nBen,121,80\n,221,170\n,110.5,85", ["Ann 100", "Ann 90", "Ben 121", "Ben 80"]],
    ["Ann 301\nBen 200", ["bad-cell 1", "Ben 200"]],
    ["Name,Game\nAnn,167\nBen,81", ["Ann 167", "Ben 81"]],
    [`Name,Game\nAnn,${GAME}\nBen,145`, ["Ann 167", "Ben 145"]],
    [`Name,Game,Total\nAnn,${GAME},n/a\nBen,,81\nCy,NA,145`, ["Ann 167", "Ben 81", "Cy 145"]],
    ["Name,Game,Score,Ball\nAnn,1,150,14\nAnn,2,99.0,14\nAnn,3,,14", ["Ann 150", "Ann 99"]],
    ["```csv\nName,Score\nAnn,1.33E+02\n```", ["Ann 133"]],
    ["Name,Score,Handicap,Total\nAnn,150,20,170", ["Ann 150"]],
    ["Date,Game 1,Game 2,Game 3,Series\n2026-03-04,150,-,99,249\nAverage,150,,99,", ["null 150", "null 99"]],
    ["Name,1,2,3,count\nAnn,150,a140,99,2", ["Ann 150", "Ann 99"]],
    ["Name,G1,G2\nAnn,15O,#N/A\nBen,150,5,160", ["bad-cell 2", "mangled-cell 2", "bad-row 3"]],
    [`Name,${numbered("Frame ", 10)}\nAnn,${RUNNING}`, ["Ann 167"]],
    ["Name,Score\nMax,150\nJoe Average,160\nTeam Total,310", ["Max 150", "Joe Average 160"]],
  ])("are read from %j", async (text, games) => expect((await read(text)).brief).toEqual(games));

  it("keep the dates in front of their lines", async () => {
    const { results } = await read("25/03/2026: 150 160\n04/03/2026 Ann 81");
    expect(results.map(({ date }) => date)).toEqual(["2026-03-25", "2026-03-25", "2026-03-04"]);
  });
});

describe("the columns", () => {
  const SPANISH = "FECHA;JUGADOR;P1;P2\n2026-03-04;Ana;150;81";

  it("are named by the user in any language, and shown", async () => {
    const shown = [];
    const options = choices("date=fecha", "bowler=JUGADOR", "score=P1", "score=#4");
    const { brief } = await read(SPANISH, { ...options, showMapping: (mapping) => shown.push(mapping) });
    expect(brief).toEqual(["Ana 150", "Ana 81"]);
    expect(describeMapping(shown[0])).toBe('Columns read: date="FECHA", bowler="JUGADOR", game1="P1", game2="P2".');
  });

  it.each([
    [["score=Total"], "Ann 170"],
    [["ignore=Score", "bowler=Team"], "Reds 170"],
  ])("can be overruled with %j", async (texts, game) =>
    expect((await read("Name,Team,Score,Total\nAnn,Reds,150,170", choices(...texts))).brief).toEqual([game]),
  );

  it("give games without a name to the file's owner", async () =>
    expect((await read("Name,Score\n,150\nBen,160", { bowler: "Ann" })).brief).toEqual(["Ann 150", "Ben 160"]));
});

describe("a file is refused once, with no games,", () => {
  it.each([
    ["FECHA;JUGADOR;P1\n2026-03-04;Ana;150", 'among "FECHA", "JUGADOR", "P1". Say which it is with --column'],
    ["school,j1,j2,count\nA,188,167,2\nB,114,130,2", "--column game1=j1 --column game2=j2 --column bowler=school"],
    ["Name,Game,Wynik\nAnn,41,150\nAnn,42,160", "--column score=Wynik"],
    ["Name,Balls,Runs\nAnn,15,11\nBen,40,40", "--column score="],
    ["Name,Strikes,Count\nAnn,4,6\nBen,6,4", "--column score="],
    ["Name,Games,Total\nAnn,2,290", "--column score="],
    ["Name,Games,Total\nAnn,30,4500", "--column score="],
    ['[\n  {\n    "games": [\n      79\n', "JSON"],
    ["---\ndate: 2026-03-04\ngames:\n  - frames: X, 7/", "YAML"],
    ["Name,Score\nA\0nn,150", "not a text file"],
    ["<html>\n<td>150</td>", "a web page"],
    [
      "Each game has ten frames.\nA strike ends the frame, and\nscores ten plus 2 more balls.\nThat is all.",
      "not a file",
    ],
  ])("for %j", (text, cause) => expect(read(text)).rejects.toThrow(cause));
});

it("near names get a warning, also where one is known from elsewhere", async () => {
  const { notices } = await read("Jon Smith: 150\nBen: 160", { knownNames: ["John Smith", "Anna", "Anne", "BEN"] });
  expect(notices).toEqual([expect.stringContaining('"John Smith" and "Jon Smith"')]);
});

it("a line of counts that has every number is no header", async () =>
  expect((await read("Ann,10,1,9,2,8,3,7,4,6,5,5")).brief).toEqual(["Ann 74"]));
