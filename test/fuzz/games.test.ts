import { readFileSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { formatGame, parseGame, RULES, statistics } from "../../src/bowling/index.ts";
import { choicesIn } from "../../src/files/columns/mapping.ts";
import { FileError } from "../../src/files/errors.ts";
import { readStart } from "../../src/files/league/start.ts";
import { withDatabase } from "../../src/house/transfer/other-database.ts";
import { numbered, read } from "../support/game-files.ts";
import { TOTALS_ONLY, WITH_BALLS } from "../support/layouts.ts";
import { asCopied, asPdf, RESULTS, STANDINGS_SHEET } from "../support/printouts.ts";
import { scratch } from "../support/scratch.ts";
import { runSql } from "../support/sql.ts";
import { damaged, damagedTable, expectFigures, fuzz, NO_HURRY, notice } from "./damage.ts";

const GAMES = [
  "X7/9-X-88/-6XXX81",
  "X-415390107133238009",
  "X|7/|9-|X|-8|8/|-6|X|X|X||81",
  "X X X 72 (8)/ F9 X 7/ 9- XX8",
  "[10, 7, 3, F, 9]",
  "45-54-36-27-09-63-81-18-90-7/-5",
  "HP55 A/ 10F 2 3",
];

const TWO_GAMES = [parseGame(GAMES[0]), parseGame("X".repeat(12))];

const TABLES = [
  readFileSync("docs/examples/games.csv"),
  ...[WITH_BALLS, TOTALS_ONLY].flatMap(Object.values).map((write) => write(TWO_GAMES)),
  GAMES.map((game) => `Ann ${game}\n`).join(""),
  "Ann\t10\nBen\t3\nBen\t7\nAnn\tF\n",
  "Name,Frame,Pins\nAnn,1,7\nAnn,1,3\n",
  "2026-03-04 Ann 150 160 170\nBen: 99, 101\n",
  `Name,Date,${numbered("F", 10)},Rules\nAnn,01/02/2026,X,7/,9-,X,-8,8/,-6,X,X,X81,tenpin\n`,
  `Name,${numbered("", 21)}\nAnn,10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1\n`,
  "Game Type,Bowler,Frame,Ball 1,Ball 2,Leave\nBaker,Ann,1,8,1,7-10\nBaker,Ben,2,8,2,4-Jul\n",
  `Game;Date;${numbered("Frame ", 10).join(";")};Total Score;Frame Scores;Frame 1 Throw 1;Frame 1 Throw 2
17_a;3/4/2026;8 / 1;${"10;".repeat(8)}7 / 2;244;;7,10;7`,
];

const WORKBOOK_PARTS = {
  "xl/workbook.xml":
    '<workbook><workbookPr date1904="1"/><sheets><sheet name="S" state="visible" r:id="r1"/></sheets></workbook>',
  "xl/_rels/workbook.xml.rels":
    '<Relationships><Relationship Id="r1" Type="a/worksheet" Target="1.xml"/></Relationships>',
  "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd.mm.yyyy"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
  "xl/sharedStrings.xml": "<sst><si><t>Name</t></si><si><t>Date</t></si><si><r><t>Score</t></r></si></sst>",
  "xl/1.xml": `<worksheet><sheetData>
    <row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c r="C1" t="s"><v>2</v></c></row>
    <row r="2"><c t="inlineStr"><is><t>A_x006E_n</t></is></c><c s="1"><v>44000</v></c><c><v>150</v></c></row>
    <row r="3"><c t="str"><v>Ben</v></c><c t="d"><v>2026-03-04T00:00:00</v></c><c t="e"><v>#N/A</v></c></row>
    <row r="5"><c t="b"><v>1</v></c><c s="2"><v>44001.5</v></c><c r="C5"><f>1+1</f><v>2E2</v></c></row>
    </sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells></worksheet>`,
};

const ODD_TEXTS = ["", "0", "-1", "1e308", "99999999", "x", "XFD1048576", "../1.xml", "%", "constructor", "_xD800_"];

/** Damage to bytes seldom leaves XML that parses, so this changes only what is in a value's quotes or tags. */
function withOddValue(xml) {
  const values = [...xml.matchAll(/(?<==")[^"]*|(?<=<[vt]>)[^<]*/g)];
  return fc
    .tuple(fc.constantFrom(...values), fc.constantFrom(...ODD_TEXTS))
    .map(([{ 0: value, index }, odd]) => xml.slice(0, index) + odd + xml.slice(index + value.length));
}

function zipped(parts) {
  const files = Object.entries(parts).map(([path, xml]) => [path, Buffer.from(xml)]);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

/** A PinPal backup of one game with two racks, and with some of its values replaced. */
function pinPalBackup(changes = []) {
  const values = [1772578800, 26, 2, 0, 67, 576, 0, 1, 3, 0, 0x97];
  for (const [place, odd] of changes) values[place] = odd;
  const file = scratch("backup.pinpal");
  runSql(
    file,
    `PRAGMA page_size = 512; PRAGMA synchronous = OFF;
     CREATE TABLE week (pk, date); INSERT INTO week VALUES (1, ${values[0]});
     CREATE TABLE game (pk, weekFk, score, frame); INSERT INTO game VALUES (1, 1, ${values.slice(1, 3)});
     CREATE TABLE frame (gameFk, frameNum, flags, pins, scores);
     INSERT INTO frame VALUES (1, ${values.slice(3, 7)}), (1, ${values.slice(7)});`,
  );
  return readFileSync(file);
}

const readFile = (bytes, options = {}) => read(bytes, { withDatabase, ...options });

/** Each record of a file is a coded fault, or a game that can be counted. */
function expectCountable({ results }) {
  for (const result of results) {
    if (result instanceof FileError) expect(result.code).toMatch(/^[a-z-]+$/);
    else expect(statistics([result.game]).pins).toBeGreaterThanOrEqual(0);
  }
}

const fuzzFiles = (share, files) => fuzz(share, [files], readFile, expectCountable);

describe("damaged input gives a result or a coded refusal", NO_HURRY, () => {
  it("in a game, whose reading can be written and read again", () =>
    fuzz(
      10,
      [damaged(...GAMES), fc.constantFrom(...RULES)],
      (bytes, rules) => parseGame(String(bytes), { rules }),
      (game, _bytes, rules) => expect(parseGame(formatGame(game), { rules, notation: "sheet" })).toEqual(game),
    ));

  it("in a file of games, in any layout", () => fuzzFiles(4, damagedTable(...TABLES)));

  it("in a printed report, whose games and starting figures are read", async () => {
    const reports = damaged(...[RESULTS, STANDINGS_SHEET].flatMap((report) => [report, asCopied(report)]));
    await fuzzFiles(2, reports);
    await fuzz(1, [reports], (bytes) => readStart([bytes], 300, notice), expectFigures);
  });

  it("in a PDF", () => fuzzFiles(0.02, damaged(asPdf(RESULTS))));

  it("in the choice of a file's columns", () =>
    fuzz(
      1,
      [fc.constantFrom(...TABLES), damaged("bowler=#1,score=#3", "game1=Game,ignore=Date", "frame1=#2")],
      (table, text) => readFile(table, { choices: choicesIn(String(text)) }),
      expectCountable,
    ));

  it("in a workbook's archive", async () => {
    const workbook = await writeWorkbook([
      ["Name", "Game"],
      ["Ann", GAMES[0]],
    ]).toBuffer();
    await fuzzFiles(0.5, damaged(workbook, zipped(WORKBOOK_PARTS)));
  });

  it("in a workbook's parts", async () => {
    expect((await readFile(zipped(WORKBOOK_PARTS))).brief).toContain("Ann 150");
    const workbooks = Object.entries(WORKBOOK_PARTS).map(([path, xml]) =>
      fc.oneof(damaged(xml), withOddValue(xml)).map((part) => zipped({ ...WORKBOOK_PARTS, [path]: part })),
    );
    await fuzzFiles(1, fc.oneof(...workbooks));
  });

  it("in a PinPal backup", async () => {
    expect((await readFile(pinPalBackup())).brief).toEqual(["null 26"]);
    const odd = fc.constantFrom("NULL", -1, 0, 1.5, 10, 12, 301, 1e18, "9e999", "'x'", "x'00'");
    const changes = fc.array(fc.tuple(fc.nat(10), odd), { minLength: 1, maxLength: 3 });
    await fuzzFiles(0.1, changes.map(pinPalBackup));
    await fuzzFiles(0.1, damaged(pinPalBackup()));
  });
});
