import { expect, it } from "vitest";
import { columnsOf, words } from "../table.ts";
import { csvOfTables, toCsv } from "./csv.ts";
import { reportAsHtml } from "./html.ts";
import { reportAsText } from "./text.ts";

const PLAIN = { widthOf: (text) => text.length, paint: (_style, text) => text };

/** A report with this text in every place that can hold any. */
function reportOf(text) {
  const table = { title: text, href: text, columns: [words(text)], rows: [[text], [{ text, href: text }]] };
  return { title: text, subtitle: text, sections: [{ title: text, tables: [table] }], notes: [text] };
}

it("lets no text move a terminal's cursor", () => {
  expect(reportAsText(reportOf("a\u001b[2J\r\u202eb"), PLAIN)).toBe(
    reportAsText(reportOf("a\ufffd[2J \ufffdb"), PLAIN),
  );
});

it("lets no text become markup", () => {
  expect(reportAsHtml(reportOf('"><script>'))).not.toContain("<script");
});

it("sets words left and figures right, with a key to the marks", () => {
  const table = { columns: columnsOf(words("Bowler"), "Score"), rows: [["Ann", { text: "F", mark: "F" }]] };
  const report = { title: "T", subtitle: "S", sections: [{ title: "Games", tables: [table] }], notes: ["A note."] };
  expect(reportAsText(report, PLAIN)).toBe(
    "T\nS\n\nGames\nBowler  Score\nAnn         F\n\nKey. F: forfeited.\n\nA note.\n",
  );
});

it.each([
  ["=1+1", "'=1+1"],
  ["＠x", "'＠x"],
  [{ text: "-2+3" }, "'-2+3"],
  ["a;=1", '"a;=1"'],
  ['Al "Hook", Jr', '"Al ""Hook"", Jr"'],
  ["two\nlines", '"two\nlines"'],
  [-5, "-5"],
  [{ amount: -1250, currency: "USD" }, "-12.50"],
  [{ amount: 1250, currency: "JPY" }, "1250"],
  [{ day: "2026-03-04" }, "2026-03-04"],
])("writes the cell %j for a spreadsheet as %s", (cell, field) => {
  expect(toCsv([[cell, null]])).toBe(`${field},\n`);
});

it("asks for a table only when the one before it is written", () => {
  const table = { title: "Again", columns: columnsOf("n"), rows: [[1]] };
  function* endless() {
    for (;;) yield table;
  }
  const [title, headings, row, gap] = csvOfTables(endless());
  expect(title + headings + row + gap).toBe("Again\nn\n1\n\n");
});
