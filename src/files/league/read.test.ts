import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { leagueRules } from "../../league/rules.ts";
import { readLeague } from "./read.ts";
import { LEAGUE_TEMPLATE as TEMPLATE } from "./template.ts";

async function read(content, ...choices) {
  const notices = [];
  const options = { choices: choices.map((choice) => ({ role: choice.split("=")[0], column: choice.split("=")[1] })) };
  const league = await readLeague([Buffer.from(content)], leagueRules(), (text) => notices.push(text), options);
  return { ...league, notices };
}

describe("a league's spreadsheet", () => {
  it("gives matches by lane pair, with a substitute in the slot of the bowler replaced", async () => {
    const { matches, bowlers, notices } = await read(TEMPLATE);
    expect(matches[0].sides[1].lines).toEqual([
      { bowler: "Cy", slot: 1, games: [127, 125, 82] },
      { bowler: "Dee", slot: 2, games: [181, 166, null] },
      { bowler: "Eli", slot: 2, games: [null, null, 149] },
    ]);
    expect(matches[1].sides.map(({ lines }) => [lines[1].bowler, lines[1].games[0]])).toEqual([
      ["Dee", { pins: 112, missedFrames: 3 }],
      [null, "vacant"],
    ]);
    expect([bowlers.map(({ enteringAverage }) => enteringAverage), notices]).toEqual([[149, 128, null, 170, 155], []]);
  });

  it.each([
    [
      "other headers, semicolons and a title",
      `Tuesday Mixed;;\r\n\r\n${TEMPLATE.replace(/.*/, "Wk,Lane #,Team Name,Name,Avg.,Gm1,Game 2,G3").replaceAll(",", ";")}`,
    ],
    ["another name for the average", TEMPLATE.replace("average", "Starting Avg")],
    ["words for absent and vacant", TEMPLATE.replace("A,A,A", "absent,Blind,a").replace("V,V,V", "vacant,v,V")],
    ["names in another case and spacing", TEMPLATE.replace("2,2,Alley Cats,Ann", "Week 2,2,ALLEY  cats, ann ")],
    ["numbers as a spreadsheet writes them", TEMPLATE.replace("149,162", "149.67,162.0")],
    [
      "an unused game and points",
      TEMPLATE.replace("game3\n", "game3,game4,Points\r").replaceAll("\n", ",,4\n").replace("\r", "\n"),
    ],
  ])("with %s reads like a clean one", async (_how, text) => expect(await read(text)).toEqual(await read(TEMPLATE)));

  it("warns of a row whose games do not add up to its total", async () => {
    const { notices } = await read(
      "week,lane,team,bowler,g1,g2,total\n1,1,Reds,Ann,150,160,310\n1,2,Blues,Cy,114,150,291",
    );
    expect(notices).toEqual([expect.stringContaining("Line 3: Cy's games (114, 150) add up to 264")]);
  });

  it("reads the same as a workbook", async () => {
    const rows = TEMPLATE.trim()
      .split("\n")
      .map((row) => row.split(",").map((cell) => Number(cell) || cell || null));
    expect(await read(await writeWorkbook(rows).toBuffer())).toEqual(await read(TEMPLATE));
  });

  it.each([
    ["162,140", "162,301", "Line 2: game 2 is 301, which is over the maximum of 300"],
    ["162,140", "162,", "Line 2: game 2 is empty"],
    ["162,140", "162,1.40", 'Line 2: game 2 is "1.40"'],
    ["Pin Pals,Cy", "Pin Pals,ANN", "Line 4: Ann is entered twice in week 1, here and on line 2"],
    ["1,1,Alley Cats,Ben", "1,3,Alley Cats,Ben", "Line 3: in week 1 Alley Cats is on lane 3"],
    ["1,1,Alley Cats,Ben", ",1,Alley Cats,Ben", "Line 3: the week is empty"],
    ["lane,", "alley,", 'Line 1: no column was recognised as "lane"'],
    ["game3", "game2", "numbered 1, 2, 3"],
  ])("is refused when %j becomes %j", (before, after, message) =>
    expect(read(TEMPLATE.replace(before, after))).rejects.toThrow(message),
  );

  it.each([
    ["average,", "Last season,", 'The column "Last season" is not read'],
    ["Vacant,,V,V,V", "Vacant,,120,120,120", '"Vacant" has pins'],
    ["A,A,A", "0,0,0", "Line 3: Ben's 0 is counted as a game bowled"],
    ["Cy,,131", "Cy,111,131", "Line 7: Cy's average of 111 is taken as the entering one"],
    [/^2,2/gm, "2,3", "Week 2: 2 teams are alone on their pairs"],
  ])("gets a warning when %j becomes %j", async (before, after, warning) =>
    expect((await read(TEMPLATE.replace(before, after))).notices).toEqual([expect.stringContaining(warning)]),
  );

  it("gives substitutes who are listed last to the gaps in order", async () => {
    const { matches } = await read(
      "week,lane,team,bowler,g1,g2\n1,1,T,Ann,99,\n1,1,T,Ben,99,\n1,1,T,Cy,,99\n1,1,T,Dee,,99",
    );
    expect(matches[0].sides[0].lines.map(({ slot }) => slot)).toEqual([1, 2, 1, 2]);
  });

  it("warns of near matches, and merges none", async () => {
    const { bowlers, notices } = await read(
      TEMPLATE.replace("Ann", "Jon").replace("Ann", "John").replace("Ben", "Sub 1").replace("Eli", "Sub 2"),
    );
    expect([bowlers.length, notices]).toEqual([6, [expect.stringContaining('"Jon" and "John"')]]);
  });
});

describe("a league in another layout", () => {
  const NIGHTS = `week,lane,team,bowler,game1,game2
1,1,Reds,Ann,150,160
1,1,Reds,,V,V
1,2,Blues,Cy,140,A
1,2,Blues,Dee,130,
1,2,Blues,Eli,,120`;
  const GAMES = `Week,Opponent,Team,Player,Game,Score
1,Blues,Reds,Ann,7,150
1,Blues,Reds,,7,V
1,reds,Blues,Cy,7,140
1,Reds,Blues,Dee,7,130
1,Blues,Reds,Ann,8,160
1,Blues,Reds,,8,V
1,Reds,Blues,Cy,8,A
1,Reds,Blues,Eli,8,120`;
  const SPANISH = NIGHTS.replace(/.*/, "JORNADA,PISTA,EQUIPO,JUGADOR,1ª,2ª");
  const CHOICES = ["week=jornada", "lane=#2", "team=EQUIPO", "bowler=JUGADOR", "score=1ª", "score=2ª"];

  it.each([
    ["a game a row, and an opponent", GAMES],
    ["a pair in place of a lane", NIGHTS.replaceAll(/^1,\d/gm, "1,1-2")],
    ["a game a row, on a pair", GAMES.replace("Opponent", "Lanes").replaceAll(/^1,\w+/gm, "1,1 & 2")],
    ["columns named by the user", SPANISH, ...CHOICES],
  ])("reads the same with %s", async (_how, text, ...choices) =>
    expect(await read(text, ...choices)).toEqual(await read(NIGHTS)),
  );

  it("passes over a row that sums others, and says so", async () => {
    const { matches, notices } = await read(`${NIGHTS}\n1,2,Blues,Team Total,270,120\nAverage,,,,140,140`);
    expect(matches).toEqual((await read(NIGHTS)).matches);
    expect(notices).toEqual([expect.stringContaining('"Team Total" sums'), expect.stringContaining("Line 8")]);
  });

  it.each([
    [
      SPANISH,
      [],
      'among "JORNADA", "PISTA", "EQUIPO", "JUGADOR", "1ª", "2ª". Say which it is with --column game1=1ª --column game2=2ª',
    ],
    [SPANISH, ["week=SEMANA", "team=EQUIPO"], 'there is no column "SEMANA"'],
    [NIGHTS, ["captain=team"], 'No column can be "captain"'],
    [GAMES.replace("1,Reds,Blues,Eli", "1,Golds,Blues,Eli"), [], "Blues meets Golds here, and Reds on line 2"],
    [GAMES.replace("Ann,8", "Ann,7"), [], "Line 6: Ann has game 7 twice"],
    [NIGHTS.replace("1,1,", "1,2-Jan,"), [], "turned this into the date"],
    [NIGHTS.replace("1,1,", "1,2-3,"), [], "not a pair"],
  ])("is refused with its cause: %#", (text, choices, cause) => expect(read(text, ...choices)).rejects.toThrow(cause));
});
