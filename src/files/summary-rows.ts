import { NAMING_ROLES } from "./columns/bowler.ts";
import { meaningOf } from "./columns/languages.ts";
import type { Columns } from "./columns/mapping.ts";
import type { Notice } from "./errors.ts";
import type { Row } from "./table.ts";

const SCOPE = "(?:(?:team|season|overall|weekly|league|game|series|running) )?";
/** These are nobody's name, which Max and Joe Average could be. */
const SURE = new RegExp(
  `^(?:(?:.{1,80} )?(?:sub)?totals?|${SCOPE}(?:total|average|avg|handicap|hdcp)s?(?: (?:pins|score|pinfall))?|all events|scratch(?: pins| series)?|(?:team |total )?(?:pins|points)(?: won)?|(?:with|\\+) ?(?:hdcp|handicap)|.{1,80} (?:gesamt|summe|totalt|summa)|the (?:\\w+ )?(?:average|total) (?:score|is|was|for)\\b.*)$`,
);
const LIKELY = new RegExp(`^${SCOPE}(?:sum|mean|median|max|min|maximum|minimum|high|low|best|count|series)(?: game)?$`);
/** Saves translating every name of a long file. */
const MAY_BE_FOREIGN = /^(?:ges|sum|tot|schn|durch|moy|prom|snit|[^ -ɏ]{2,5}$)/i;
const LABEL_ROLES = ["date", "week", "game", "frame"];
const NAME_OR_DATE = [...NAMING_ROLES, "date"];
const MOST_NOTICES = 3;

const wordsOf = (cell: string): string =>
  cell
    .toLowerCase()
    .replace(/[\s_:.*]+/g, " ")
    .trim();

export const isSummaryName = (name: string): boolean =>
  SURE.test(wordsOf(name)) || (MAY_BE_FOREIGN.test(name) && ["total", "average"].includes(meaningOf(name)));

const isSummaryLabel = (cell: string): boolean =>
  /^[^\p{L}\d]*\p{L}/u.test(cell) && (isSummaryName(cell) || LIKELY.test(wordsOf(cell)));

/** The label of a row that sums or averages others, such as `Team Total`. It may stand in place of a name or a date. */
function summaryLabelOf(row: Row, columns: Columns): string | undefined {
  const bowler = columns.cell(row, "bowler") || columns.cell(row, "first-name") || columns.cell(row, "surname");
  if (isSummaryName(bowler)) return bowler;
  const ownCell = (role: string): string => (columns.placeOf(role) === undefined ? "" : columns.cell(row, role));
  const labels = LABEL_ROLES.map(ownCell);
  if (NAME_OR_DATE.every((role) => ownCell(role) === "")) labels.push(...row.cells.filter(Boolean).slice(0, 2));
  return labels.find(isSummaryLabel);
}

/** Tells of the rows that are passed over: the first few one by one, and at the end how many more there were. */
export class PassedOver {
  readonly #notice: Notice;
  #count = 0;

  constructor(notice: Notice) {
    this.#notice = notice;
  }

  add(line: number, reason: string): void {
    if (++this.#count <= MOST_NOTICES) this.#notice(`Line ${line} was passed over: ${reason}.`);
  }

  addSummary(line: number, label: string): void {
    this.add(line, `"${label}" sums or averages other rows`);
  }

  /** Whether a row is one to read. The others are counted here. */
  keeps(row: Row, columns: Columns): boolean {
    const label = summaryLabelOf(row, columns);
    if (label) this.addSummary(row.line, label);
    else if (columns.isBlank(row)) this.add(row.line, "it has nothing in the columns that are read");
    else return true;
    return false;
  }

  finish(): void {
    const more = this.#count - MOST_NOTICES;
    if (more > 0)
      this.#notice(`${more.toLocaleString("en")} more such ${more === 1 ? "line was" : "lines were"} passed over.`);
  }
}
