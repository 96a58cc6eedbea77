import { formatMoney, type Money } from "../competition/currency.ts";
import type { Chart } from "./chart.ts";
import { dayName } from "./words.ts";

// Every report is plain data, so that the terminal, the printed page, the spreadsheet and the web show the same thing.

/** `marks.ts` says what each means. */
export type Mark = "a" | "v" | "p" | "h" | "F" | "*" | "†" | "‡" | "§";

/** A figure that can explain itself has a `why`, a name that leads somewhere an `href`, and a marked figure its `mark`. */
export interface Annotated {
  readonly text: string | number;
  readonly why?: string;
  readonly href?: string | undefined;
  readonly mark?: Mark | undefined;
}

/** Amounts and days keep their values, since a reader and a spreadsheet want them written in different ways. */
export type Cell = string | number | Annotated | Money | { readonly day: string };

export interface Column {
  readonly heading: string;
  readonly align: "left" | "right";
  /** A phone leaves it out. */
  readonly isDetail?: boolean;
}

export interface Table {
  readonly title?: string | undefined;
  /** Where the title leads. */
  readonly href?: string | undefined;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
  /** The row that a line is drawn under, such as the last above a cut. */
  readonly lineAfter?: number | undefined;
  /** The row that is about the reader. */
  readonly ownRow?: number;
  /** It is the one that a reader is most likely looking for. */
  readonly isCurrent?: boolean;
  /** On paper it is a form, with boxes to write in and a line for this person to sign. */
  readonly signedBy?: string;
}

export interface Section {
  readonly title: string;
  readonly tables: readonly Table[];
  /** It takes the whole width of a page. */
  readonly isWide?: boolean;
}

export interface Report {
  readonly title: string;
  readonly subtitle: string;
  /** Lines under the subtitle, such as who the officers are. */
  readonly about?: readonly string[];
  /** What its author wants every reader to see. It may have several lines. */
  readonly message?: string;
  readonly chart?: Chart | undefined;
  readonly sections: readonly Section[];
  /** Sentences for the foot of the page. */
  readonly notes?: readonly string[];
}

export const PAPER_NAMES = { letter: "Letter", a4: "A4" } as const;
export type Paper = keyof typeof PAPER_NAMES;

/** A bare heading stands for a column of figures. */
const columnOf = (given: string | Column): Column =>
  typeof given === "string" ? { heading: given, align: "right" } : given;

/** A column that is `false` is left out. */
export const columnsOf = (...given: (string | Column | false)[]): Column[] =>
  given.filter((column) => column !== false).map(columnOf);

export const words = (heading: string): Column => ({ heading, align: "left" });
export const detail = (given: string | Column): Column => ({ isDetail: true, ...columnOf(given) });

/** A table that stands alone, under its own title. */
export function sectionOf({ title = "", ...table }: Table): Section {
  return { title, tables: [table], isWide: table.columns.length > 3 };
}

export const hasHeadings = ({ columns, rows }: Table): boolean =>
  rows.length > 0 && columns.some(({ heading }) => heading !== "");

export const isAnnotated = (cell: Cell): cell is Annotated => typeof cell === "object" && "text" in cell;

export function textOf(cell: Cell): string {
  if (typeof cell !== "object") return String(cell);
  if (isAnnotated(cell)) return String(cell.text);
  return "day" in cell ? dayName(cell.day) : formatMoney(cell.amount, cell.currency);
}
