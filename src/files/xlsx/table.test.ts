import { strToU8, zipSync } from "fflate";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { leagueRules } from "../../league/rules.ts";
import { readGames } from "../games/read.ts";
import { readLeague } from "../league/read.ts";
import { readTables } from "../tables/read.ts";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const STYLES = `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="dd\\.mm\\.yyyy"/><numFmt numFmtId="165" formatCode="[Red]0&quot; pins&quot;"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>
</styleSheet>`;
const ERROR = '<c t="e"><f>NA()</f><v>#N/A</v></c>';

const cell = (text) => (text.startsWith("<") ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`);
const row = (...cells) => `<row>${cells.map(cell).join("")}</row>`;

function workbook(sheets, { properties = "", texts = "", level = 1 } = {}) {
  const listed = sheets.map(({ state = "visible" }, n) => `<sheet name="S${n}" state="${state}" r:id="r${n}"/>`);
  const related = sheets.map(
    ({ kind = "worksheet" }, n) => `<Relationship Id="r${n}" Type="a/${kind}" Target="${n}.xml"/>`,
  );
  const parts = {
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    "xl/styles.xml": STYLES,
    "xl/sharedStrings.xml": `<sst>${texts}</sst>`,
  };
  for (const [n, { rows = "" }] of sheets.entries())
    parts[`xl/${n}.xml`] = `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`;
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level }));
}

async function read(bytes) {
  const [rows, notices] = [[], []];
  const notice = (text) => notices.push(text);
  const kind = {
    isHeader: ([first]) => first === "Name",
    rolesUnder: () => [],
    needs: [],
    scores: [],
    readsLines: true,
  };
  for await (const table of readTables([bytes], kind, {}, notice))
    for await (const batch of table.rows ?? table.lines) rows.push(...batch);
  return { rows, notices };
}

const under = (rows, options?) => workbook([{ rows: row("Name") + rows }], options);
const textOf = async (xml, options?) => (await read(under(row(xml), options))).rows[0].cells[0];

describe("a workbook's cell", () => {
  it.each([
    ["<c><v>166.99999999999997</v></c>", "167"],
    ['<c s="1"><v>46085.8</v></c>', "2026-03-04"],
    ['<c s="2"><v>46085</v></c>', "2026-03-04"],
    ['<c s="3"><v>180</v></c>', "180"],
    ['<c s="1"><v>99999999999</v></c>', "99999999999"],
    ['<c t="d"><v>2026-02-30</v></c>', "2026-02-30"],
    ['<c t="str"><f>A1</f><v>A_x0026_B &amp; C</v></c>', "A&B & C"],
    ['<c t="b"><v>1</v></c>', "true"],
    [ERROR, "#N/A"],
  ])("%s reads as %s", async (xml, text) => expect(await textOf(xml)).toBe(text));

  it("counts days from 1904 where the workbook does", async () =>
    expect(await textOf('<c s="1"><v>44623</v></c>', { properties: 'date1904="1"' })).toBe("2026-03-04"));

  it("joins the runs of a shared text, without its pronunciation", async () => {
    const texts = "<si><t/></si><si><r><t>An</t></r> <r><t>n\u200b</t></r><rPh><t>an</t></rPh></si>";
    expect(await textOf('<c t="s"><v>1</v></c>', { texts })).toBe("Ann");
  });

  it.each(["Pacific/Kiritimati", "America/Adak"])("keeps an ISO date's day in %s", async (zone) => {
    vi.stubEnv("TZ", zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const time of ["00:00:00", "23:30:00"])
      expect(await textOf(`<c t="d"><v>2026-03-04T${time}</v></c>`)).toBe("2026-03-04");
  });

  it("gets a notice if its formula has no result", async () =>
    expect((await read(under(row("Ann", "<c><f>1+1</f><v/></c>")))).notices).toEqual([
      expect.stringContaining("Line 2: a formula was saved without its result"),
    ]));
});

describe("an error cell", () => {
  it.each([
    [row("Name", "Game") + row(ERROR, GAME)],
    [row("Name", "Game") + row("Ann", ERROR)],
    [row("Name", "Pins") + row(ERROR, "7")],
    [row("Ann", GAME) + row(ERROR, GAME)],
    [row(GAME) + row(ERROR)],
  ])("is named among games: %#", async (rows) => {
    const results = [];
    for await (const batch of readGames([workbook([{ rows }])], { notice() {} })) results.push(...batch);
    expect(results.at(-1).message).toMatch(/^Line 2: a cell holds the error #N\/A/);
  });

  it.each([
    [ERROR, "150"],
    ["Ann", ERROR],
  ])("is named in a league: %#", async (bowler, score) => {
    const rows = row("week", "lane", "team", "bowler", "game1") + row("1", "1", "Owls", bowler, score);
    await expect(readLeague([workbook([{ rows }])], leagueRules({}), () => {})).rejects.toThrow(/Line 2: .*#N\/A/);
  });
});

describe("a workbook's sheets", () => {
  const sheet = (name, state?) => ({ rows: row("Name") + row(name), state });

  it("give the first visible one with a header, past charts, hidden ones and impossible dates", async () => {
    const notes = { rows: row('<c t="d"><v>never</v></c>', '<c s="1"><v>1e300</v></c>') };
    const { rows, notices } = await read(
      workbook([{ kind: "chartsheet" }, sheet("Old", "hidden"), notes, sheet("Ann"), sheet("Ben")]),
    );
    expect(rows).toMatchObject([{ cells: ["Ann"] }]);
    expect(notices).toEqual(['Only the sheet "S3" was read, not "S1", "S2", "S4". Choose another with --sheet.']);
  });

  it("give a hidden one if the rest are empty", async () =>
    expect((await read(workbook([{}, sheet("Ann", "veryHidden")]))).rows).toMatchObject([{ cells: ["Ann"] }]));

  it("give only the rows that exist", async () => {
    const { rows } = await read(under('<row r="1048576"><c r="H1048576"><v>1</v></c><c r="XFD1048576" s="1"/></row>'));
    expect(rows).toMatchObject([{ line: 1048576, cells: ["", "", "", "", "", "", "", "1"] }]);
  });
});

describe("a workbook is refused", () => {
  const long = `<si><t>${"a".repeat(30_000)}</t></si>`;
  const shared = '<c t="s"><v>0</v></c>';

  it.each([
    ["endless nesting", "<a>".repeat(200), "damaged"],
    ["an endless comment", `<!--${"a".repeat(2 ** 21)}-->`, "damaged"],
    ["a text that is not there", row('<c t="s"><v>9</v></c>'), "damaged"],
    ["a column past the last", row('<c r="ZZZZZZ2"><v>1</v></c>'), "damaged"],
    ["one long text across a row", row(shared, shared, shared), "at most 64 KiB"],
    ["one long text down a column", row(shared).repeat(7000), "200 MiB"],
    ["a far cell in every row", row('<c r="XFD2"><v>1</v></c>').repeat(611), "10,000,000 cells"],
  ])("for %s", (_what, rows, reason) => expect(read(under(rows, { texts: long }))).rejects.toThrow(reason));

  it("for a changed byte", async () => {
    const bytes = under(row("167"), { level: 0 });
    bytes.write("267", bytes.indexOf(">167<") + 1);
    await expect(read(bytes)).rejects.toThrow("damaged");
  });
});
