import type { Rules } from "../../bowling/index.ts";
import { bowlerIn } from "../columns/bowler.ts";
import type { Columns } from "../columns/mapping.ts";
import { DateReader } from "../dates.ts";
import { FileError, type Notice } from "../errors.ts";
import { programOf } from "../programs/programs.ts";
import { PassedOver } from "../summary-rows.ts";
import { type Row, SAMPLE_LINES } from "../table.ts";
import type { MappedTable } from "../tables/read.ts";
import { ballRows } from "./balls.ts";
import { frameRows } from "./frame-rows.ts";
import { ballColumns, frameColumns, marksColumn } from "./game-rows.ts";
import type { GameTable, Layout } from "./layout.ts";
import { type GameFileOptions, type GameResult, onLine, type Particulars } from "./record.ts";
import { checkIsFilledIn, totalRows } from "./total-rows.ts";
import { isMissing } from "./totals.ts";
import { BAKER_SUFFIX } from "./write.ts";

/** Each layout, after the roles that show it. */
const LAYOUTS: readonly (readonly [roles: readonly string[], layout: Layout])[] = [
  [["pins"], ballRows],
  [["frame", "ball#"], frameRows],
  [["frame", "marks"], frameRows],
  [["frame#ball#"], frameColumns],
  [["frame#"], frameColumns],
  [["ball#"], ballColumns],
  [["marks"], marksColumn],
];

/** Hands each row to the layout that the columns show. */
export async function* readTabular(mapped: MappedTable, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const { header, columns, ahead: rows, rows: batches, sheet, notice } = mapped;
  if (rows.length === 0) return;
  const program = programOf(header);
  const passedOver = new PassedOver(notice);
  const dates = new DateReader(options.dates, notice);
  for (const row of rows) dates.learn(columns.cell(row, "date"));
  dates.assume(program?.dates);
  const sample = rows.slice(0, SAMPLE_LINES);
  const table: GameTable = { header, columns, sample, options, passedOver, dates, sheet, noticeOnce: once(notice) };
  const usual = LAYOUTS.find(([roles]) => roles.every((role) => columns.has(role)))?.[1] ?? totalRows;
  const reader = (usual === frameColumns && program ? program.layout : usual)(table);
  if (usual === totalRows) checkIsFilledIn(rows, columns);
  const hasNames = options.bowler === undefined && rows.some((row) => columns.cell(row, "bowler") !== "");
  const hasDates = rows.some((row) => columns.cell(row, "date") !== "");

  for await (const batch of batches) {
    yield batch.flatMap((row) => {
      if (!passedOver.keeps(row, columns)) return [];
      const particulars = onLine(row.line, () => particularsIn(row, columns, dates));
      if (particulars instanceof FileError) return particulars;
      if (hasDates && particulars.date === null && !columns.has("night"))
        table.noticeOnce("undated", `Line ${row.line} has no date. An empty date is not taken from the row above.`);
      if (hasNames && particulars.name === null && !columns.has("night"))
        table.noticeOnce("nameless", `Line ${row.line} has no name. An empty name is not taken from the row above.`);
      const rules = columns.cell(row, "rules").toLowerCase() as Rules;
      return reader.read(row, particulars, rules || options.rules);
    });
  }
  yield reader.finish?.() ?? [];
  passedOver.finish();
}

function particularsIn(row: Row, columns: Columns, dates: DateReader): Particulars {
  const { line } = row;
  const name = bowlerIn(row, columns) || null;
  const day = columns.cell(row, "date");
  const date = isMissing(day) ? null : dates.read(day, line);
  const week = (date === null && columns.cell(row, "week")) || undefined;
  const series = (date === null && columns.cell(row, "night")) || week;
  const number = gameNumberIn(columns.cell(row, "game"));
  if (name?.endsWith(BAKER_SUFFIX)) {
    const team = name.slice(0, -BAKER_SUFFIX.length);
    return { line, name: team, date, series, week, number, baker: [team] };
  }
  if (!/baker/i.test(columns.cell(row, "type"))) return { line, name, date, series, week, number };
  const team = columns.cell(row, "team") || name || "Team";
  return { line, name: team, date, series, week, number, baker: [name ?? team] };
}

function gameNumberIn(cell: string): number | undefined {
  const [, number] = /^\D{0,8}(\d{1,6})$/.exec(cell) ?? [];
  return number === undefined ? undefined : Number(number);
}

function once(notice: Notice): GameTable["noticeOnce"] {
  const told = new Set<string>();
  return (habit, message) => {
    if (!told.has(habit)) notice(message);
    told.add(habit);
  };
}
