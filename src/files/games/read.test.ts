import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { numbered, read } from "../../../test/support/game-files.ts";
import { anyGames } from "../../../test/support/games.ts";
import { readGameLine } from "./named-line.ts";
import { gamesAsCsv, gamesCsvHeader } from "./write.ts";

const FRAMES = ["X", "7/", "9-", "X", "-8", "8/", "-6", "X", "X", "X81"];
const GAME = FRAMES.join(" ");
const COUNTS = [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1];

const workbook = (rows) =>
  writeWorkbook(
    rows.map((row) => row.map((value) => (value instanceof Date ? { value, type: Date, format: "d-mmm" } : value))),
  ).toBuffer();

describe("a game a line", () => {
  it.each([
    [`Ann 7Q ${GAME}`, true],
    [`Ann: 7Q ${GAME}`, false],
    [`Ann 78 ${GAME}`, false],
    [`Ann X 7Q ${GAME}`, false],
  ])("advises a colon after the name of %s: %s", (line, isAdvised) => {
    const options = { notice() {} };
    const { message } = readGameLine({ line: 1, text: line }, options);
    expect(message.endsWith("put a colon after the name")).toBe(isAdvised);
  });

  it.each([
    [GAME, null],
    [`Ann ${GAME}`, "Ann"],
    [`Max J. O'Neil: ${GAME}`, "Max J. O'Neil"],
    [`Smith, Ann ${COUNTS}`, "Smith, Ann"],
    [`"Lee, ""Al""","${COUNTS}"`, 'Lee, "Al"'],
    [`Team 2,${GAME},,`, "Team 2"],
    [`Malcolm X\t${FRAMES.join("\t")}`, "Malcolm X"],
    [`山 ${FRAMES.join("")}`, "山"],
    [`F. Smith & Ann "Ace" Lee ${GAME}`, 'F. Smith & Ann "Ace" Lee'],
    [`Ann/Ben\t${GAME}`, "Ann/Ben"],
    [`Player1;${COUNTS.join(";")}`, "Player1"],
  ])("reads %j", async (line, name) => expect((await read(line)).brief).toEqual([`${name} 167`]));

  it("reports a bad line and goes on, and takes no slip for a name", async () => {
    const { brief } = await read(`${GAME}\n\n77\nT 7/ 9-\nX7/Q 9- X\nAnn\nAnn\tX\t\t9-\n${GAME}`);
    expect(brief).toEqual([
      "null 167",
      "too-many-pins 3",
      "unknown-mark 4",
      "extra-ball 5",
      "unknown-mark 6",
      "missing-ball 7",
      "null 167",
    ]);
  });

  it("passes over a title, and says so", async () => {
    const { brief, notices } = await read(
      `Tuesday league, 2026-03-04\nWeek 3\n\nAnn ${GAME}\n`.replace("Week 3", "Third week"),
    );
    expect([brief, notices.length]).toEqual([["Ann 167"], 2]);
  });

  it.each([
    [`Week 3\nAnn ${GAME}\nGame 2\nBen ${GAME}`, ["Ann 167", "Ben 167"]],
    [`Scores\nAnn ${GAME}`, ["Ann 167"]],
    [`Games\nAnn ${GAME}`, ["Ann 167"]],
    [`Mary Ann X 7/ 9-\nBen ${GAME}`, ["Mary Ann 48", "Ben 167"]],
    [`Mary Ann XXXXXXXXXXXQ\nBen ${GAME}`, ["unknown-mark 1", "Ben 167"]],
    ["Ann 145\nBen 200", ["Ann 145", "Ben 200"]],
    [`Ann ${GAME}\nBen 77\nName,Game\nCy,${GAME}`, ["Ann 167", "too-many-pins 2", "Cy 167"]],
    ["JJ\t10\nGG\t7\nGG\t2", ["JJ 0", "GG 9"]],
  ])("tells titles from games in %j", async (text, games) => expect((await read(text)).brief).toEqual(games));

  it("tells five-pin's letters from a name", async () => {
    expect((await read("HP55 A/ X\nAl HP55 A/ X", { rules: "five-pin" })).brief).toEqual(["null 45", "Al 45"]);
  });

  it("refuses a line past the limit", () =>
    expect(read(`${GAME}\n${"X".repeat(70_000)}`)).rejects.toMatchObject({ code: "line-too-long", line: 2 }));
});

describe("a ball a line", () => {
  const lines = COUNTS.flatMap((pins, ball) => [`Ann Lee\t${pins || "F"}`, ...(ball < 12 ? ["Player 2\t10"] : [])]);

  it.each([
    ["tabs", lines.join("\n")],
    ["commas under a header", ["Player,Pins", ...lines].join("\n").replaceAll("\t", ",")],
    ["spaces", lines.join("\n").replaceAll("\t", " ")],
  ])("gathers interleaved players from %s", async (_how, text) =>
    expect((await read(text)).brief).toEqual(["Ann Lee 167", "Player 2 300"]),
  );

  it("begins another game after a player's last ball", async () => {
    expect((await read([...lines, "ann lee\t3", "Ann Lee\t4"].join("\n"))).brief).toEqual([
      "Ann Lee 167",
      "Player 2 300",
      "ann lee 7",
    ]);
  });

  it.each([
    ["Ann Lee\t11", "too-many-pins"],
    ["Ann Lee\t", "bad-cell"],
    ["Ann Lee\tseven", "bad-cell"],
    ["Ann Lee\t-1", "bad-cell"],
  ])("loses only that player's game to %j", async (line, code) => {
    expect((await read(lines.with(2, line).join("\n"))).brief).toEqual([`${code} 3`, "Player 2 300"]);
  });
});

describe("a table", () => {
  const clean = `Name,Game,Total\nZoë – Z,${GAME},167\n`;

  it.each([
    ["a byte order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["old Mac line ends", clean.replaceAll("\n", "\r")],
    ["UTF-16", iconv.encode(clean.replaceAll(",", "\t"), "utf-16")],
    ["UTF-16 without a mark", iconv.encode(clean, "utf-16be")],
    ["Windows-1252", iconv.encode(clean, "windows-1252")],
    ["semicolons, a title and empty rows", `sep=;\nSpring league;;\n;;\n${clean.replaceAll(",", ";")};;\n\n`],
    ["other headers in another order", `SCORE , Lane, game ,Bowler Name\n167.0,4,"${COUNTS}",Zoë – Z`],
    ["a title that is a column's name", `Games\n${clean}`],
    ["a game's number beside it", `Bowler's Name,Game #,Line,Total (scratch)\nZoë – Z,1,"${GAME}" ,167`],
    [
      "two columns of name and a handicap",
      `First Name,Last Name,Game,Score,Handicap,Total\nZoë,– Z,${GAME},167,20,187`,
    ],
    ["Markdown's rules", `| Name | Game |\n|---|---|\n| Zoë – Z | ${GAME} |`],
    [
      "numbered balls a row",
      `Player,Game,Roll,Score\n${COUNTS.map((pins, ball) => `Zoë – Z,1,${ball + 1},${pins}\n`).join("")}`,
    ],
    [
      "a frame a row",
      `Name,Frame,Ball 1,Ball 2,Ball 3\n${FRAMES.map((marks, frame) => `Zoë – Z,${frame + 1},${[...marks]}\n`).join("")}`,
    ],
    [
      "headings merged over frames",
      `Name,${numbered("", 10).join(",,")},,,Total\nZoë – Z,X,,7,/,9,-,X,,-,8,8,/,-,6,X,,X,,X,8,1,167`,
    ],
    ["a note over two lines", `Name,Note,Game\nZoë – Z,"one\ntwo",${GAME}`],
    ["counts without quotes", `Name,Game\nZoë – Z,${COUNTS}`],
    ["a column a frame", `Name,Game,${numbered("Frame ", 10)}\nZoë – Z,1,${FRAMES}`],
    [
      "bare frame numbers and counts",
      `Name;${numbered("", 10).join(";")}\nZoë – Z;10;7,3;9,0;10;0,8;8,2;0,6;10;10;10,8,1`,
    ],
    ["a column a ball", `Name,${numbered("Ball", 21)}\nZoë – Z,${COUNTS}`],
    ["two columns a frame", `Name,${numbered("R", 21)}\nZoë – Z,X,,7,/,9,-,,X,-,8,8,/,-,6,10,,X,,X,8,1`],
    ["zeros after strikes", `Name,${numbered("", 21)}\nZoë – Z,10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1`],
    [
      "frame and ball in the header",
      `Name,${numbered("F", 10).flatMap((frame) => [`${frame}B1`, `${frame}B2`])},F10B3\nZoë – Z,10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1`,
    ],
  ])("with %s reads like a clean one, in pieces of any size", async (_how, content) => {
    for (const chunkSize of [1, 7, 1000]) expect((await read(content, {}, chunkSize)).brief).toEqual(["Zoë – Z 167"]);
  });

  it.each([
    [`Name,Game,Total\nAnn,${GAME},170`, "total-mismatch"],
    ["Name,Game\nAnn,3.14154E+19", "mangled-cell"],
    ["Name,Game\nAnn,31415390107133200000", "mangled-cell"],
    [`Name,${numbered("F", 10)}\nAnn,X,7-Feb`, "mangled-cell"],
    [`Name,${numbered("F", 10)}\nAnn,X,,9-`, "missing-ball"],
    [`Name,${numbered("F", 10)}\nAnn,72,10,9-`, "ambiguous-cell"],
    [`Name,${numbered("B", 21)}\nAnn,10,0,3,3`, "ambiguous-cell"],
    [`Game,Name\n${COUNTS},Ann`, "bad-row"],
    ["Name,Game\nAnn,", "bad-row"],
    ["Name,Frame,Pins\nAnn,2,7", "bad-row"],
  ])("names the fault in %j", async (text, code) => expect((await read(text)).brief).toEqual([`${code} 2`]));

  it.each([
    [["2026-03-04", "4 March 2026", "Mar 4, 2026", "04.03.2026", "46085", "2026/3/4 19:30"], undefined, "2026-03-04"],
    [["04/03/2026", "25/03/2026"], undefined, "2026-03-04"],
    [["04/03/2026"], "mdy", "2026-04-03"],
    [["04/03/2026"], undefined, "04/03/2026"],
  ])("reads the dates %j, given %s", async (texts, dates, first) => {
    const { results, notices } = await read(`Date;Game\n${texts.map((date) => `${date};X\n`).join("")}`, { dates });
    expect(results.map(({ date }) => date).filter((date) => date !== "2026-03-25")).toEqual(
      texts.filter((text) => !text.startsWith("25")).map(() => first),
    );
    expect(notices).toHaveLength(first.includes("/") ? 1 : 0);
  });

  it("reads back what it writes, with no cell left as a formula", async () => {
    await fc.assert(
      fc.asyncProperty(
        anyGames(undefined, { fouls: true }),
        fc.constantFrom("=1+1", "@Ann", 'A "B", C', "-x;=y"),
        async (game, name) => {
          fc.pre(game.balls.length > 12);
          const csv = gamesAsCsv([{ name, date: "2026-03-04", game }]);
          expect(csv).not.toMatch(/(^|,)"?[=@+-]/);
          expect((await read(gamesCsvHeader() + csv)).results).toEqual([{ line: 2, name, date: "2026-03-04", game }]);
        },
      ),
    );
  });
});

describe("a workbook", () => {
  it("reads like a table, and names what the spreadsheet changed", async () => {
    const day = new Date("2026-03-04");
    const { brief, results } = await read(
      await workbook([
        ["Spring"],
        [],
        ["Bowler", "Date", "Game", "Total"],
        ["Ann", day, GAME, 167],
        ["Ben", day, 3.1415390107133e19],
        ["Cy", day, day],
      ]),
    );
    expect([brief, results[0].date]).toEqual([["Ann 167", "mangled-cell 5", "mangled-cell 6"], "2026-03-04"]);
  });

  it("is refused if it is cut short, or unpacks past the limit", async () => {
    const bytes = await workbook([["Game"], [GAME]]);
    await expect(read(bytes.subarray(0, 900))).rejects.toMatchObject({ code: "unreadable-file" });
    const parts = unzipSync(bytes);
    const withSheet = (sheet) => zipSync({ ...parts, "xl/worksheets/sheet1.xml": sheet }, { level: 1 });
    await expect(read(withSheet(new Uint8Array(201 * 1024 * 1024)))).rejects.toThrow("200 MiB");
  });
});
