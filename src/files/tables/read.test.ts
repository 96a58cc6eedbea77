import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { read } from "../../../test/support/game-files.ts";
import { workbookOf } from "../../../test/support/workbooks.ts";
import { leagueRules } from "../../league/rules.ts";
import { choicesIn } from "../columns/mapping.ts";
import { readLeague } from "../league/read.ts";
import { readStart } from "../league/start.ts";
import { readEntries } from "../tournament/read.ts";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const TWO = ["Ann 150", "Ann 160", "Ben 120", "Ben 130"];

const gamesIn = async (content, options?) => (await read(content, options)).brief;
const leagueIn = (content, options?) => readLeague([Buffer.from(content)], leagueRules({}), () => {}, options);

async function entriesIn(content, options = {}) {
  const notices = [];
  const given = { highestScore: 300, needsGames: true, ...options };
  const entries = await readEntries([Buffer.from(content)], (text) => notices.push(text), given);
  const described = ({ name, games }) => `${name} ${games.join("-")}`;
  const brief = entries.map(({ event, name, bowlers }) =>
    [event, name, ...bowlers.map(described)].filter(Boolean).join(", "),
  );
  return { entries, brief, notices };
}

describe("a table's games are read", () => {
  it.each([
    [
      "in German",
      "Datum;Vorname;Name;1. Spiel;2. Spiel;Gesamt\n04.03.2026;Ann;;150;160;310\n04.03.2026;;Ben;120;130;250\nGesamt;;;270;290;560",
    ],
    ["in French", "Joueur;Équipe;1ère partie;2e partie\nAnn;A;150;160\nBen;B;120;130"],
    ["in Spanish", "JUGADOR;PUNTUACIÓN\nAnn;150\nAnn;160\nBen;120\nBen;130"],
    ["in Swedish", "Namn;Serie 1;Serie 2;Summa;Snitt\nAnn;150;160;310;155\nBen;120;130;250;125\nSumma;270;290;560;"],
    ["in Japanese", "氏名,１Ｇ,２Ｇ,合計\nAnn,１５０,160,310\nBen,120,130,250\n合計,270,290,560"],
    ["in Korean", "이름,1게임,2게임,총점\nAnn,150,160,310\nBen,120,130,250"],
    ["with stars", "Name,Score\nAnn *,150\nAnn,160\n*Ben,120\nBen**,130"],
    ["with a column a week", "Name,Week 1,Week 2,Total,Average\nAnn,150,160,310,155\nBen,120,130,250,125"],
    ["with a column a date", "Bowler,2026-03-04,2026-03-11\nAnn,150,160\nBen,120,130"],
    ["with a week's heading merged", "Bowler,Wk 1,,Total\nAnn,150,160,310\nBen,120,130,250"],
    ["with weeks above their games", ",Week 1,,Week 2,\nBowler,G1,G2,G1,G2\nAnn,150,160,,\nBen,,,120,130"],
    ["with a night in one cell", "Name,Games\nAnn,150-160\nBen,120-130-250"],
    ["under a header that comes again", "Name,G1,G2,Note\nAnn,150,160,\nAutumn\nNAME,Game 1,Game 2\nBen,120,130"],
    ["under a header in another order", "Name,Team,G1,G2\nAnn,A,150,160\nG2,G1,Name,Lane\n130,120,Ben,4"],
    ["from lines of dashes", "Ann 150-160—310\nBen: 120 - 130 (250)"],
    ["from lines with stars", "Ann* 150 160\nBen *,120,130,250"],
    ["from under their names", "League night\n\nAnn:\n150\n160\nBen\n120 130"],
  ])("%s", async (_how, text) => expect(await gamesIn(text)).toEqual(TWO));

  it.each([
    "Date,Ann,Max,Total\n2026-03-04,150,120,270\n2026-03-11,160,,160",
    "Game,Ann,Max\n1,150,120\n2,160,-\nAverage,155,120",
    ",Ann,Max\nGame 1,150,120\nGame 2,160,",
  ])("with a column a bowler: %j", async (text) =>
    expect(await gamesIn(text)).toEqual(["Ann 150", "Max 120", "Ann 160"]),
  );

  it.each([
    "Name,Game 1\nSmith, Robert,167",
    'Name,Game 1\n"Smith, Robert",167',
    "Name,Game 1,Game 2\nSmith, Robert,167,",
    "Smith, Robert 167",
    "Smith, Robert\t167",
    `Smith, Robert\n${GAME}\nSmith, Robert\n${GAME}`,
  ])("with the surname first: %j", async (text) =>
    expect(new Set(await gamesIn(text))).toEqual(new Set(["Smith, Robert 167"])),
  );

  it.each([",", ";", "\t"])("beside their teams, with no header and %j between", async (delimiter) => {
    const text = "Reds,Ann Lee *,150,160,310\nReds,*Ben Ray,120,130,250".replaceAll(",", delimiter);
    expect(await gamesIn(text)).toEqual(["Ann Lee 150", "Ann Lee 160", "Ben Ray 120", "Ben Ray 130"]);
  });

  it("from low totals between dashes", async () =>
    expect(await gamesIn("1. Ann 72-81-63")).toEqual(["Ann 72", "Ann 81", "Ann 63"]));

  it("with a star as a strike, among balls", async () => expect(await gamesIn("Ann * 7/ 9-")).toEqual(["Ann 48"]));

  it("but for a night of nothing but zeros", async () =>
    expect(await gamesIn("Name,G1,G2\nAnn,150,0\nBen,0,0")).toEqual(["Ann 150", "Ann 0"]));

  it("unless a later header has another game", () =>
    expect(read("Name,G1,G2\nAnn,150,160\nName,G1,G2,G3\nBen,120,130,140")).rejects.toThrow(
      'Line 3: this header has a column "G3"',
    ));
});

describe("a column that is not read", () => {
  it.each([
    ["gracz,wynik\nAnn,150\nAnn,160\nBen,120\nBen,130", "score=wynik", "--column score=wynik --column bowler=gracz"],
    ["Name,P1,P2,Total\nAnn,150,160,310\nBen,120,130,250", undefined, "--column game1=P1 --column game2=P2"],
    ["Ann,Ben\n150,\n160,120\n,130", undefined, "--column of-bowler1=Ann --column of-bowler2=Ben"],
    ["Name,S1,S2,S1,S2\nAnn,150,160,5,15\nBen,120,130,-5,5", undefined, "--column game1=#2 --column game2=#3"],
    ["Name,P1,P2\nAnn,150,160\nBen,120,130", "score=P1", "--column game1=P1 --column game2=P2"],
    ["Name,Game 1,Gmae two\nAnn,150,160\nBen,120,130", undefined, "--column game1=#2 --column game2=#3"],
    ["Name,Kiedy,Score\nAnn,2026-03-04,150\nAnn,2026-03-11,160\nBen,,120\nBen,,130", undefined, "--column date=Kiedy"],
    [
      "Gracz,P1,P2,Razem\nAnn,150,160,310\nBen,120,130,250",
      undefined,
      "--column game1=P1 --column game2=P2 --column bowler=Gracz",
    ],
  ])("is asked about in %j, with flags that are enough", async (text, given, flags) => {
    await expect(read(text, { choices: choicesIn(given) })).rejects.toThrow(flags);
    expect(
      await gamesIn(text, { choices: choicesIn(flags.replaceAll(" --column ", ",").replace("--column ", "")) }),
    ).toEqual(TWO);
  });

  it.each([
    ["Score,Alley,Notes\n150,North,Slow\n160,South,Oily", {}],
    ["Score,Gracz\n150,Ann\n160,Ben", { choices: choicesIn("ignore=Gracz") }],
    ["Score,Partner\n150,Ann\n160,Ben", { bowler: "Cy" }],
  ])("is let be in %j", async (text, options) => expect(await gamesIn(text, options)).toHaveLength(2));
});

describe("a text's encoding", () => {
  it.each([
    ["Shift-JIS", ["山田太郎", "佐藤花子", "ひまわり"]],
    ["EUC-KR", ["김철수", "이영희", "박민수"]],
    ["Windows-1252", ["José Muñoz", "Zoë", "Müller"]],
  ])("is found and named: %s", async (encoding, names) => {
    const { brief, notices } = await read(iconv.encode(`Name,Score\n${names.join(",150\n")},150`, encoding));
    expect(brief).toEqual(names.map((name) => `${name} 150`));
    expect(notices).toEqual([expect.stringContaining(`Read as ${encoding}.`)]);
  });

  it("may first show on the last line", async () => {
    const text = `Name,Score\n${"Ann,150\n".repeat(10_000)}Zoë,160`;
    expect((await gamesIn(iconv.encode(text, "windows-1252"))).at(-1)).toBe("Zoë 160");
  });

  it("can be given", async () =>
    expect(await gamesIn(iconv.encode("Jiří: 150", "windows-1250"), { encoding: "windows-1250" })).toEqual([
      "Jiří 150",
    ]));

  it("must exist", () => expect(read("Ann: 150", { encoding: "klingon" })).rejects.toThrow('no encoding "klingon"'));
});

describe("a workbook", () => {
  const HEADER = ["Name", "Game 1", "Game 2"];
  const ANN = [HEADER, ["Ann", 150, 160]];
  const BEN = [HEADER, ["Ben", 120, 130]];
  const BLANK = [HEADER, ["Cy", 0, 0], ["Dee", 0, 0]];

  it("is read a night a sheet, past templates, copies and totals", async () => {
    const sheets = {
      Blank: BLANK,
      Season: [HEADER, ["Ann", 155, 155]],
      "2026-03-04": ANN,
      "2026-03-11": BEN,
      Print: BEN,
    };
    const { brief, results } = await read(workbookOf(sheets));
    expect(brief).toEqual(TWO);
    expect(results.map(({ date }) => date)).toEqual(["2026-03-04", "2026-03-04", "2026-03-11", "2026-03-11"]);
  });

  it.each(["second", "2"])("gives the sheet %s alone", async (sheet) =>
    expect(await gamesIn(workbookOf({ First: ANN, Second: BEN }), { sheet })).toEqual(["Ben 120", "Ben 130"]),
  );

  it("lists its sheets for one that it lacks", () =>
    expect(read(workbookOf({ First: ANN }), { sheet: "Last" })).rejects.toThrow('are "First"'));

  it("says on which sheet a fault is", async () => {
    const { results } = await read(workbookOf({ One: ANN, Two: [HEADER, ["Ben", 120, 999]] }));
    expect(results.at(-1).message).toMatch(/^Sheet "Two": Line 2:/);
  });

  it("is refused if nobody has filled it in", () =>
    expect(read(workbookOf({ BLANK }))).rejects.toThrow("Every score is 0"));

  it("may have any name for its main part", async () =>
    expect(await gamesIn(workbookOf({ ANN }, "workbook2.xml"))).toHaveLength(2));

  it("gives a merged name to each row, and a merged score to one", async () => {
    const rows = [
      ["Name", "Score", "Note"],
      ["Ann", 150],
      ["", 160],
      ["Ben", 120, "a"],
      ["", "", "b"],
      ["", 130],
    ];
    expect(await gamesIn(workbookOf({ S: { rows, merges: ["A2:A3", "A4:A6", "B4:B5"] } }))).toEqual(TWO);
  });

  it("names its hidden rows", async () => {
    const { notices } = await entriesIn(workbookOf({ S: { rows: [...ANN, BEN[1]], hiddenLines: [3] } }));
    expect(notices).toEqual([expect.stringContaining("hidden rows, which count like the rest: 3.")]);
  });

  it("gives a league a week for each sheet, and drops an average's fraction", async () => {
    const week = (score) => [
      ["lane", "team", "bowler", "average", "game1"],
      [1, "Reds", "Ann", 149.6667, score],
      [2, "Blues", "Ben", 150, score + 1],
    ];
    const { matches, bowlers } = await leagueIn(workbookOf({ "Week 1": week(100), "Week 2": week(110) }));
    expect(matches.map(({ week }) => week)).toEqual([1, 2]);
    expect(bowlers[0]).toEqual({ name: "Ann", enteringAverage: 149 });
  });

  it("gives a tournament an event for each sheet", async () =>
    expect((await entriesIn(workbookOf({ Singles: ANN, Sweeper: BEN }))).brief).toEqual([
      "Singles, Ann 150-160",
      "Sweeper, Ben 120-130",
    ]));

  it("gives starting figures from a sheet of teams and one of bowlers", async () => {
    const sheets = {
      Teams: [
        ["Team", "Won", "Lost"],
        ["Reds", 3, 1],
      ],
      Bowlers: [
        ["Name", "Games", "Pins"],
        ["Ann", 3, 450],
      ],
    };
    const start = await readStart([workbookOf(sheets)], 300, () => {});
    expect(start).toMatchObject({ teams: [{ name: "Reds", won: 3 }], bowlers: [{ name: "Ann", pins: 450 }] });
  });
});

describe("a tournament's sheet", () => {
  it.each([
    ["Bowler\t-1-\t-2-\tTotal\nAnn\t150\t160\t310\nBen\t120\t130\t250", undefined],
    ["Bowler,Scratch,Game number\nAnn,160,2\nBen,120,1\nAnn,150,1\nBen,130,2", undefined],
    ["Bowler,Scratch,Game number\nAnn,150,1\nAnn,160,2\nBen,120,1\nBen,130,2", "game1=Scratch"],
    ["Name,Score\nAnn,150\nBen,120\nAnn,160\nBen,130", undefined],
  ])("is read from %j", async (text, given) =>
    expect((await entriesIn(text, { choices: choicesIn(given) })).brief).toEqual(["Ann 150-160", "Ben 120-130"]),
  );

  it.each([
    ["Name,Wynik,Gra\nAnn,150,1\nAnn,160,2", "--column game1=Wynik --column game=Gra"],
    ["Name,Wynik\nAnn,150\nAnn,160", "with --column score=Wynik"],
  ])("does not take the games of %j for re-entries", (text, flags) =>
    expect(entriesIn(text, { choices: choicesIn("game1=Wynik") })).rejects.toThrow(flags),
  );

  it("keeps a pair together that is named once", async () =>
    expect((await entriesIn("entry,bowler,game1\nCats,Ann,150\n,Ben,120\nPals,Cy,140\n,Dee,130")).brief).toEqual([
      "Cats, Ann 150, Ben 120",
      "Pals, Cy 140, Dee 130",
    ]));

  it("takes a series of zeros for an absence, and says so", async () => {
    const { brief, notices } = await entriesIn("bowler,game1,game2\nAnn,0,0\nBen,120,0");
    expect(brief).toEqual(["Ann absent-absent", "Ben 120-0"]);
    expect(notices).toEqual([
      expect.stringContaining("count as missed"),
      expect.stringContaining("Ben's 0 is counted"),
    ]);
  });

  it("gives the handicaps where there is no average to give them", async () => {
    const { entries } = await entriesIn("Bowler,HDCP,Game 1\nAnn,29,150", { hasHandicap: true });
    expect(entries[0].bowlers[0].handicap).toBe(29);
  });
});

it("starting figures take the user's word on a column in any of their headers", async () => {
  const text = "team,won,lost\nReds,3,1\nGracz,Gry,Suma\nAnn,3,450";
  const start = await readStart([Buffer.from(text)], 300, () => {}, { choices: choicesIn("bowler=Gracz,games=Gry") });
  expect(start).toMatchObject({ teams: [{ name: "Reds" }], bowlers: [{ name: "Ann", games: 3, pins: 450 }] });
});
