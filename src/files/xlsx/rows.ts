import { FileError } from "../errors.ts";
import { MAX_LINE_BYTES } from "../lines.ts";
import { type Attributes, damaged, type XmlListener } from "./archive.ts";
import type { Allowance } from "./limits.ts";
import { columnOf, type MergedCells } from "./merges.ts";
import { cellText, type Lookups } from "./values.ts";

const MAX_COLUMNS = 16_384;

export interface SheetRow {
  readonly line: number;
  /** As far as the last that is filled. */
  readonly cells: readonly string[];
  /** Whether it has a formula that was saved without its result, and so reads as empty. */
  readonly lacksResult: boolean;
  readonly hidden: boolean;
  readonly merged: readonly number[];
}

/** What all the sheets of a workbook share. */
export interface SheetContext {
  readonly lookups: Lookups;
  readonly cells: Allowance;
  /** One long text may be in any number of cells, so it is counted each time. */
  readonly characters: Allowance;
  readonly held: Allowance;
}

interface OpenCell {
  readonly type: string;
  readonly style: number;
  value: string;
  hasFormula: boolean;
}

/** Whether a piece of XML text is part of a text that is shown, and not of its pronunciation guide. */
export const isShownText = (element: string | undefined, parent: string | undefined): boolean =>
  element === "t" && parent !== "rPh";

/** Gathers the filled rows of a sheet's XML. */
export class RowCollector implements XmlListener {
  readonly #context: SheetContext;
  readonly #merges: MergedCells;
  readonly #rows: SheetRow[] = [];
  #line = 0;
  #column = 0;
  #cells: string[] = [];
  #length = 0;
  #lacksResult = false;
  #hidden = false;
  #cell: OpenCell | undefined;

  constructor(context: SheetContext, merges: MergedCells) {
    this.#merges = merges;
    this.#context = context;
  }

  /** The rows finished since the last call. */
  take(): SheetRow[] {
    return this.#rows.splice(0);
  }

  open(element: string, attributes: Attributes, parent: string | undefined): void {
    if (element === "row" && parent === "sheetData") this.#openRow(attributes);
    else if (element === "c" && parent === "row") this.#openCell(attributes);
    else if (element === "f" && this.#cell) this.#cell.hasFormula = true;
  }

  text(text: string, element: string | undefined, parent: string | undefined): void {
    if (!this.#cell || !(element === "v" || isShownText(element, parent))) return;
    this.#cell.value += text;
    this.#checkLength(this.#cell.value.length);
  }

  close(element: string): void {
    if (element === "c" && this.#cell) this.#closeCell(this.#cell);
    else if (element === "row" && this.#cells.length > 0) this.#closeRow();
  }

  // A row or a cell that does not give its place follows the one before.

  #openRow({ r: line, hidden }: Attributes): void {
    this.#hidden = hidden === "1" || hidden === "true";
    this.#line = line === undefined ? this.#line + 1 : Number(line);
    if (!Number.isInteger(this.#line)) throw damaged();
    this.#column = 0;
    this.#length = 0;
    this.#lacksResult = false;
  }

  #openCell({ r: address, t: type = "n", s: style = "0" }: Attributes): void {
    this.#column = address === undefined ? this.#column + 1 : columnOf(address);
    if (this.#column < 1 || this.#column > MAX_COLUMNS) throw damaged();
    this.#cell = { type, style: Number(style), value: "", hasFormula: false };
  }

  #closeCell(cell: OpenCell): void {
    this.#cell = undefined;
    if (cell.hasFormula && cell.type === "n" && cell.value === "") this.#lacksResult = true;
    const text = cellText(cell, this.#context.lookups);
    if (text === "") return;
    this.#length += text.length;
    this.#checkLength(this.#length);
    while (this.#cells.length < this.#column) this.#cells.push("");
    this.#cells[this.#column - 1] = text;
  }

  #closeRow(): void {
    const merged = this.#merges.fill(this.#line, this.#cells);
    for (const place of merged) this.#length += (this.#cells[place] as string).length;
    this.#checkLength(this.#length);
    this.#context.cells.spend(this.#cells.length);
    this.#context.characters.spend(this.#length);
    this.#rows.push({
      line: this.#line,
      cells: this.#cells,
      lacksResult: this.#lacksResult,
      hidden: this.#hidden,
      merged,
    });
    this.#cells = [];
  }

  #checkLength(length: number): void {
    if (length > MAX_LINE_BYTES)
      throw new FileError("line-too-long", `a row is at most ${MAX_LINE_BYTES / 1024} KiB`, this.#line);
  }
}
