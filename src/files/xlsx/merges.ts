import type { Archive } from "./archive.ts";
import { type Allowance, HELD_OVERHEAD } from "./limits.ts";

const MERGE = /<(?:\w+:)?mergeCell\s[^<>]{0,80}?ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']/g;
const LONGEST_TAG = 200;

/** Cells that are merged down a column. Only the first holds the value. */
export interface Merge {
  /** From 1. */
  readonly column: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** A sheet lists its merges after its rows, so they are found ahead, by a search that is far quicker than parsing. */
export async function readMerges(archive: Archive, path: string, held: Allowance): Promise<Merge[]> {
  const merges: Merge[] = [];
  let rest = "";
  for await (const chunk of archive.skim(path)) {
    const text = rest + chunk.toString("latin1");
    let end = Math.max(0, text.length - LONGEST_TAG);
    for (const match of text.matchAll(MERGE)) {
      const [tag, letters = "", first, last] = match;
      end = Math.max(end, match.index + tag.length);
      if (first === last) continue;
      held.spend(2 * HELD_OVERHEAD);
      merges.push({ column: columnOf(letters), firstLine: Number(first), lastLine: Number(last) });
    }
    rest = text.slice(end);
  }
  return merges;
}

/** Gives each row the values of the merges that reach down into it. Rows come in their order. */
export class MergedCells {
  /** The first to begin is last. */
  readonly #waiting: Merge[];
  readonly #open = new Map<number, { readonly text: string; readonly lastLine: number }>();

  constructor(merges: readonly Merge[]) {
    this.#waiting = merges.toSorted((a, b) => b.firstLine - a.firstLine);
  }

  /** Returns the places that it filled. */
  fill(line: number, cells: string[]): number[] {
    const filled: number[] = [];
    for (const [place, { text, lastLine }] of this.#open) {
      if (lastLine < line) {
        this.#open.delete(place);
      } else if (!cells[place]) {
        while (cells.length < place) cells.push("");
        cells[place] = text;
        filled.push(place);
      }
    }
    while (Number(this.#waiting.at(-1)?.firstLine) <= line) {
      const { column, firstLine, lastLine } = this.#waiting.pop() as Merge;
      const text = cells[column - 1];
      if (text && firstLine === line) this.#open.set(column - 1, { text, lastLine });
    }
    return filled;
  }
}

/** The column of an address such as `AB12`, counted from 1. */
export function columnOf(address: string): number {
  let column = 0;
  for (const letter of address.toUpperCase()) {
    if (letter < "A" || letter > "Z") break;
    column = column * 26 + Number.parseInt(letter, 36) - 9;
  }
  return column;
}
