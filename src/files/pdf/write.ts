import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { sum } from "../../competition/numbers.ts";
import { notesOf } from "../../reports/marks.ts";
import type { Paper, Report, Section } from "../../reports/table.ts";
import { joined } from "../../reports/words.ts";
import { CELL_PADDING, type LaidRow, type LaidTable, LINE_HEIGHT, layOut, leastWidthOf } from "./table-layout.ts";
import { type Style, Typesetter } from "./typesetter.ts";

const MARGIN = 36;
const GUTTER = 16;
const GAP = 7;
const MOST_ABREAST = 3;
const SIGNATURE_HEIGHT = 44;
/** A table up to this tall is kept on one page. */
const SHORT_TABLE = 200;

const TITLE: Style = { size: 18, weight: 700 };
const HEADING: Style = { size: 11, weight: 700 };
const PLAIN: Style = { size: 9.5, weight: 400 };
const SMALL: Style = { size: 7.5, weight: 400 };

export interface Printing {
  readonly title: string;
  readonly paper: Paper;
  /** Each begins a page. */
  readonly reports: readonly Report[];
}

/** It takes too long for the thread that the lanes wait on. */
export function pdfOf({ title, paper, reports }: Printing): Promise<Buffer> {
  const options = { size: paper.toUpperCase(), margin: 0, autoFirstPage: false, lang: "en", displayTitle: true };
  const document = new PDFDocument({ ...options, info: { Title: title, Creator: "Pinfall" } });
  const pages = new Pages(document);
  for (const report of reports) pages.add(report);
  document.end();
  return buffer(document);
}

/** Fills pages from the top down. */
class Pages {
  readonly #document: PDFKit.PDFDocument;
  readonly #type: Typesetter;
  #y = MARGIN;
  #footer = "";
  #pageNumber = 0;

  constructor(document: PDFKit.PDFDocument) {
    this.#document = document;
    this.#type = new Typesetter(document);
  }

  add(report: Report): void {
    this.#footer = joined(report.title, report.subtitle);
    this.#pageNumber = 0;
    this.#turnPage();
    this.#paragraph(report.title, TITLE);
    for (const line of [report.subtitle, ...(report.about ?? [])]) this.#paragraph(line, PLAIN);
    if (report.message) this.#message(report.message);
    for (const section of report.sections) this.#section(section);
    this.#y += GAP / 2;
    for (const note of notesOf(report)) this.#paragraph(note, SMALL);
  }

  get #width(): number {
    return this.#document.page.width - 2 * MARGIN;
  }

  get #bottom(): number {
    return this.#document.page.height - MARGIN - GAP;
  }

  #turnPage(): void {
    this.#document.addPage();
    this.#y = MARGIN;
    if (++this.#pageNumber === 1) return;
    const number = `Page ${this.#pageNumber}`;
    const [whose = ""] = this.#type.wrap(this.#footer, this.#width - 60, SMALL);
    const baseline = this.#bottom + 2 * GAP;
    this.#type.draw(whose, MARGIN, baseline, SMALL);
    this.#type.draw(number, MARGIN + this.#width - this.#type.widthOf(number, SMALL), baseline, SMALL);
  }

  /** Says whether that took a new page. */
  #makeRoom(height: number): boolean {
    const isFull = this.#y + height > this.#bottom && this.#y > MARGIN;
    if (isFull) this.#turnPage();
    return isFull;
  }

  #paragraph(text: string, style: Style, indent = 0, beside?: (height: number) => void): void {
    const height = style.size * LINE_HEIGHT;
    for (const line of this.#type.wrap(text, this.#width - indent, style)) {
      this.#makeRoom(height);
      beside?.(height);
      this.#type.draw(line, MARGIN + indent, this.#y + style.size, style);
      this.#y += height;
    }
  }

  #message(text: string): void {
    this.#y += GAP;
    this.#paragraph(text, PLAIN, 10, (height) => this.#line(MARGIN + 1, this.#y, 0, height, 2));
  }

  #line(x: number, y: number, across: number, down: number, thickness: number, colour = "black"): void {
    this.#document
      .moveTo(x, y)
      .lineTo(x + across, y + down)
      .lineWidth(thickness)
      .stroke(colour);
  }

  #section(section: Section): void {
    const bands = this.#bandsOf(section);
    this.#y += GAP;
    this.#makeRoom(2 * HEADING.size + keptTogether(bands[0] ?? []));
    this.#paragraph(section.title, HEADING);
    this.#line(MARGIN, this.#y + 1, this.#width, 0, 1.2);
    this.#y += 4;
    for (const band of bands) {
      this.#makeRoom(keptTogether(band));
      const top = this.#y;
      const feet = band.map((laid, index) => {
        this.#y = top;
        this.#table(laid, MARGIN + index * (sum(laid.widths) + GUTTER));
        return this.#y;
      });
      this.#y = Math.max(...feet) + GAP;
    }
  }

  /** The tables in rows, as many abreast as fit. Those that stand side by side cannot run on to another page. */
  #bandsOf({ tables }: Section): LaidTable[][] {
    const needed = Math.max(...tables.map((table) => leastWidthOf(this.#type, table)));
    const fitting = Math.floor((this.#width + GUTTER) / (needed + GUTTER));
    const isForm = tables.some(({ signedBy }) => signedBy);
    const abreast = isForm ? 1 : Math.max(1, Math.min(MOST_ABREAST, tables.length, fitting));
    const bands: LaidTable[][] = [];
    let open: LaidTable[] = [];
    for (const table of tables) {
      const laid = layOut(this.#type, table, (this.#width + GUTTER) / abreast - GUTTER);
      if (abreast > 1 && laid.height > this.#bottom / 2) {
        bands.push([layOut(this.#type, table, this.#width)]);
        open = [];
        continue;
      }
      if (open.length === 0) bands.push(open);
      open.push(laid);
      if (open.length === abreast) open = [];
    }
    return bands;
  }

  #table(laid: LaidTable, left: number): void {
    const { table, caption, head, rows, widths } = laid;
    const width = sum(widths);
    const drawHead = (): void => {
      if (!head) return;
      this.#row(head, left, laid);
      this.#line(left, this.#y, width, 0, 0.6);
    };
    if (caption) this.#row(caption, left);
    drawHead();
    for (const [index, row] of rows.entries()) {
      if (this.#makeRoom(row.height)) drawHead();
      if (table.signedBy) this.#boxes(widths, left, row.height);
      this.#row(row, left, laid);
      if (index === table.lineAfter) this.#line(left, this.#y, width, 0, 1.2);
      else this.#line(left, this.#y, width, 0, 0.4, table.signedBy ? "black" : "#bbb");
    }
    if (table.signedBy) this.#signature(table.signedBy);
  }

  /** With no table, it is one cell of words. */
  #row({ cells, style, height }: LaidRow, left: number, laid?: LaidTable): void {
    const step = style.size * LINE_HEIGHT;
    const top = this.#y + (height - step * Math.max(...cells.map((lines) => lines.length))) / 2;
    let x = left;
    for (const [column, lines] of cells.entries()) {
      const width = laid?.widths[column] ?? 0;
      const isFigure = laid?.table.columns[column]?.align === "right";
      for (const [index, line] of lines.entries()) {
        const inset = isFigure ? width - CELL_PADDING - this.#type.widthOf(line, style) : CELL_PADDING;
        this.#type.draw(line, x + inset, top + index * step + style.size, style);
      }
      x += width;
    }
    this.#y += height;
  }

  #boxes(widths: readonly number[], left: number, height: number): void {
    for (let edge = 0; edge <= widths.length; edge++)
      this.#line(left + sum(widths.slice(0, edge)), this.#y, 0, height, 0.4);
  }

  #signature(whose: string): void {
    this.#makeRoom(SIGNATURE_HEIGHT);
    this.#y += SIGNATURE_HEIGHT - 2 * SMALL.size;
    this.#line(MARGIN, this.#y, this.#width / 2, 0, 0.4);
    this.#paragraph(`${whose}'s signature`, SMALL);
  }
}

/** How much of a row of tables must fit on the page where it begins. */
function keptTogether(band: readonly LaidTable[]): number {
  const tallest = Math.max(0, ...band.map(({ table, height }) => height + (table.signedBy ? SIGNATURE_HEIGHT : 0)));
  const mayRunOn = band.length === 1 && !band[0]?.table.signedBy && tallest > SHORT_TABLE;
  return mayRunOn ? SHORT_TABLE / 2 : tallest;
}
