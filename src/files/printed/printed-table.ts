import type { Word } from "./words.ts";

/** What a column holds, as far as laying out its cells needs to know. */
export type Holding = "bowler" | "team" | "game" | "figure" | "other";

export interface Heading extends Word {
  /** As `meaningOf` spells it. */
  readonly key: string;
  readonly holds: Holding;
}

/** A line under a header: a row, or else words such as a team's name. */
export interface BodyLine {
  readonly line: number;
  readonly text: string;
  /** Undefined if its words do not fit the columns. */
  readonly cells: readonly string[] | undefined;
  /** Whether its cells were found by their order alone, which does not show where a blank was. */
  readonly isInOrder: boolean;
  /** How many numbers of two digits or more it has. */
  readonly numbers: number;
}

/** What a page's header says of a league's sheet. */
export interface Night {
  readonly week?: string | undefined;
  readonly date?: string | undefined;
}

export interface PrintedTable extends Night {
  readonly line: number;
  /** The line above the header, if that is no row. */
  readonly title: string;
  readonly headings: readonly Heading[];
  readonly body: readonly BodyLine[];
}
