import { sum } from "../../competition/numbers.ts";
import { FileError } from "../errors.ts";
import { HIGHEST_BALL } from "../games/totals.ts";
import type { Line } from "../lines.ts";
import { type HeadedTable, type OpenOptions, type Row, SAMPLE_LINES } from "../table.ts";
import { headerAt, tablesIn, withoutRules } from "./report.ts";
import { scoresIn } from "./scores.ts";
import { type PrintedLine, printedLine, textOf } from "./words.ts";

/** A report is held whole, since one bad row refuses all of it. */
const MAX_REPORT_LINES = 20_000;
const LONGEST_LINE = 1000;
const BALLS = /(?:^| )(?:[\dX-]*X[\dX/-]+|[\d-]\/|\d-|X X)(?: |$)/;

/** Whether a text's first lines have a header whose columns are parted by spaces. */
export function looksPrinted(sample: readonly Line[], { needsHeader }: OpenOptions): boolean {
  const lines = withoutRules(sample.filter(({ text }) => text.length <= LONGEST_LINE).map(printedLine));
  return lines.some((_, index) => {
    const headings = headerAt(lines, index);
    // Lines of balls, or of a name and a total, are read without their headings.
    const below = textOf(lines[index + 1]?.words ?? []);
    return headings && (needsHeader || (headings.length > 2 && !BALLS.test(below)));
  });
}

export async function fromPrintedText(batches: AsyncIterable<Line[]>, options: OpenOptions): Promise<HeadedTable> {
  const lines: PrintedLine[] = [];
  for await (const batch of batches) {
    for (const line of batch) {
      if (line.text.trimEnd().length > LONGEST_LINE)
        throw new FileError("line-too-long", `a report's line has at most ${LONGEST_LINE} characters`, line.line);
      lines.push(printedLine(line));
    }
    checkLength(lines.length);
  }
  return fromReport(lines, options);
}

export function checkLength(lines: number): void {
  if (lines <= MAX_REPORT_LINES) return;
  const most = MAX_REPORT_LINES.toLocaleString("en");
  throw new FileError("file-too-large", `A printed report has at most ${most} lines. Save a longer table as CSV.`);
}

export function fromReport(lines: readonly PrintedLine[], { readReport = scoresIn, notice }: OpenOptions): HeadedTable {
  const [header, ...rows] = readReport(tablesIn(lines), notice) as [Row, ...Row[]];
  async function* batches(): AsyncGenerator<Row[]> {
    yield rows;
  }
  return { header, above: [], first: rows.slice(0, SAMPLE_LINES), rows: batches() };
}

/** Refuses a report without headings whose numbers would otherwise pass for games. */
export function checkIsNoBareReport(sample: readonly Line[]): void {
  checkHasOnlyGames(sample);
  checkIsListedOnce(sample);
}

/** A report may list its scores by name, and then again by rank. */
function checkIsListedOnce(sample: readonly Line[]): void {
  const lists: Line[][] = [[]];
  for (const line of sample) {
    if (/^\D+\s\d{2,3}\s*$/.test(line.text.slice(0, 200))) lists.at(-1)?.push(line);
    else lists.push([]);
  }
  const firstOrders = new Map<string, string>();
  for (const list of lists.filter(({ length }) => length > 2)) {
    const texts = list.map(({ text }) => text);
    const [order, content] = [texts.join("\n"), texts.toSorted().join("\n")];
    if ((firstOrders.get(content) ?? order) !== order)
      throw new FileError(
        "unreadable-file",
        "these scores are listed above too, in another order. Keep one list",
        list[0]?.line,
      );
    firstOrders.set(content, order);
  }
}

/** Where a series stands among other numbers, those are averages and handicaps, and only headings could say which. */
function checkHasOnlyGames(sample: readonly Line[]): void {
  const lines = sample.filter(({ text }) => text.length <= LONGEST_LINE && !/[\t;]|,\S/.test(text));
  const rows = lines.map(({ text }) =>
    text
      .split(/\s+/)
      .filter((word) => /^\d{1,5}$/.test(word))
      .map(Number),
  );
  const long = rows.filter((numbers) => numbers.filter((number) => number > HIGHEST_BALL).length > 3);
  if (long.length === 0 || long.filter(hasSeriesAmongOthers).length <= long.length / 2) return;
  const reason =
    "This looks like a printed report, with handicaps or averages beside the games, but it has no headings";
  throw new FileError("unreadable-file", `${reason}. Put a line such as "Name Hdcp G1 G2 G3 Total" above its rows.`);
}

function hasSeriesAmongOthers(numbers: readonly number[]): boolean {
  const isSeries = (end: number, count: number): boolean => {
    const games = numbers.slice(end - count, end);
    return count <= end && games.every((game) => game > HIGHEST_BALL) && sum(games) === numbers[end];
  };
  if (isSeries(numbers.length - 1, numbers.length - 1)) return false;
  return numbers.some((number, end) => number > 300 && [2, 3, 4, 5, 6].some((count) => isSeries(end, count)));
}
