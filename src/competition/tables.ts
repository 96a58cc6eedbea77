// Results as plain tables, so that the terminal, the printed page and the web show the same thing.

/** A figure that can explain itself has a `why`, a name that leads somewhere an `href`, and a marked figure its `mark`. */
export type Cell<Mark = never> =
  | string
  | number
  | {
      readonly text: string | number;
      readonly why?: string;
      readonly href?: string | undefined;
      readonly mark?: Mark | undefined;
    };

export interface Table<Mark = never> {
  readonly caption?: string;
  /** Where the caption leads. */
  readonly href?: string | undefined;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell<Mark>[])[];
  /** The columns of names. The others are figures. */
  readonly names: readonly number[];
  /** The columns that a phone leaves out. */
  readonly onWideScreens?: readonly number[];
  /** The row that a line is drawn under, such as the last above a cut. */
  readonly lineAfter?: number | undefined;
  /** It is the one that a reader is most likely looking for. */
  readonly isCurrent?: boolean;
}

export interface Section<Mark = never> {
  readonly title: string;
  readonly tables: readonly Table<Mark>[];
  /** It takes the whole width of a page. */
  readonly isWide?: boolean;
}
