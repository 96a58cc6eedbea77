import { couldHead } from "../columns/find.ts";
import { NUMBERED_GAME } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { type Columns, familyOf } from "../columns/mapping.ts";
import { FileError, type Notice } from "../errors.ts";
import type { Row } from "../table.ts";
import type { TableKind } from "./kind.ts";

const MOST_TITLES = 3;

/** The rule under a Markdown header. */
const isRule = ({ cells }: Row): boolean =>
  cells.length > 2 && cells.every((cell) => /^(?::?---+:?)?$/.test(cell)) && cells.filter(Boolean).length > 1;

/** A header comes again on each printed page, and where one table was pasted under another, perhaps in another order. */
export class RepeatedHeaders {
  readonly #header: Row;
  readonly #kind: TableKind;
  readonly #headings: ReadonlySet<string>;
  readonly #words: ReadonlySet<string>;

  constructor(header: Row, kind: TableKind) {
    this.#header = header;
    this.#kind = kind;
    this.#headings = new Set(header.cells.filter(Boolean).map((cell) => cell.toLowerCase()));
    this.#words = new Set([...this.#headings].filter((heading) => /\p{L}/u.test(heading)));
  }

  /** The rows that show what the first header's columns hold. */
  rowsBeforeAChange(rows: readonly Row[]): Row[] {
    const others = rows.filter((row) => !isRule(row) && !this.#isSame(row));
    const change = others.findIndex((row) => this.#isHeader(row));
    return change > 0 ? others.slice(0, change) : others;
  }

  /** The rows without the later headers and their titles, and with each cell in the place that the first header gives it. */
  async *aligned(batches: AsyncIterable<Row[]>, columns: Columns, notice: Notice): AsyncGenerator<Row[]> {
    let align = (row: Row): Row => row;
    /** Rows of one cell, which are titles if a header follows. */
    const lone: Row[] = [];
    for await (const batch of batches) {
      const rows: Row[] = [];
      for (const row of batch) {
        if (isRule(row)) continue;
        if (this.#isSame(row) || this.#isHeader(row)) {
          for (const { line } of lone.splice(0)) notice(`Line ${line} was taken as a title.`);
          align = this.#alignmentOf(row, columns);
        } else if (this.#headings.size > 2 && lone.length < MOST_TITLES && mayBeTitle(row)) {
          lone.push(align(row));
        } else {
          if (lone.length > 0) rows.push(...lone.splice(0));
          rows.push(align(row));
        }
      }
      yield rows;
    }
    yield lone;
  }

  #isSame({ cells }: Row): boolean {
    return cells.length >= this.#headings.size && cells.every((cell, place) => cell === this.#header.cells[place]);
  }

  #isHeader({ cells }: Row): boolean {
    if (!cells.some((cell) => this.#words.has(cell.toLowerCase()))) return false;
    const others = cells.filter((cell) => cell && !this.#headings.has(cell.toLowerCase()));
    if (others.some((cell) => /^\d\d/.test(cell))) return false;
    const known = cells.filter(Boolean).length - others.length;
    return known > this.#headings.size / 2 || (known + others.length > 1 && this.#kind.isHeader(cells));
  }

  #alignmentOf(later: Row, columns: Columns): (row: Row) => Row {
    const places = this.#placesIn(later, columns);
    const added = later.cells.filter((cell, place) => cell && !places.includes(place));
    const isLost = columns.mapping.columns.some(({ role }, place) => role !== null && places[place] === -1);
    const headingsAreData = columns.mapping.columns.some(({ role }) => role?.startsWith("of-"));
    const unplaced = added.find((cell) => isLost || headingsAreData || NUMBERED_GAME.test(meaningOf(cell)));
    if (unplaced) {
      const reason = `this header has a column "${unplaced}", which the one on line ${this.#header.line} lacks`;
      throw new FileError("bad-header", `${reason}. Give both the same columns`, later.line);
    }
    if (places.every((from, place) => from === place) && added.length === 0) return (row) => row;
    return ({ line, cells }) => ({
      line,
      cells: [...places.map((from) => cells[from] ?? ""), ...cells.slice(later.cells.length)],
    });
  }

  /** Where a later header has each column of the first, or -1. */
  #placesIn(later: Row, { mapping }: Columns): number[] {
    const roles = this.#kind.rolesUnder(this.#header);
    const free: (string | undefined)[] = later.cells.map(meaningOf);
    function take(place: number): number {
      if (place >= 0) free[place] = undefined;
      return place;
    }
    const byHeading = mapping.columns.map(({ heading }) => (heading ? take(free.indexOf(meaningOf(heading))) : -1));
    return mapping.columns.map(({ role }, place) => {
      if (byHeading[place] !== -1) return byHeading[place] as number;
      const own = roles.filter(({ name }) => role !== null && name === familyOf(role));
      const reworded = free.findIndex((key) => key && role && own.some((each) => couldHead(each, key, role)));
      return take(reworded < 0 && !later.cells[place] ? place : reworded);
    });
  }
}

function mayBeTitle({ cells }: Row): boolean {
  const first = cells.findIndex(Boolean);
  return first === cells.findLastIndex(Boolean) && /\p{L}{3}|^\d{4}/u.test(cells[first] ?? "");
}
