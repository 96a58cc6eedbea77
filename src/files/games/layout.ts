import type { Rules } from "../../bowling/index.ts";
import type { Columns } from "../columns/mapping.ts";
import type { DateReader } from "../dates.ts";
import type { PassedOver } from "../summary-rows.ts";
import type { Row } from "../table.ts";
import type { GameFileOptions, GameResult, Particulars } from "./record.ts";

/** A table of games whose columns are known. */
export interface GameTable {
  readonly header: Row;
  readonly columns: Columns;
  readonly sample: readonly Row[];
  readonly options: GameFileOptions;
  readonly passedOver: PassedOver;
  readonly dates: DateReader;
  /** Its name, if several are read. */
  readonly sheet: string | undefined;
  /** A habit that runs through a file is told of only at its first line. */
  noticeOnce(habit: string, message: string): void;
}

export interface RowReader {
  /** The games that are whole once this row is read. */
  read(row: Row, particulars: Particulars, rules: Rules | undefined): GameResult[];
  /** The games that are left at the end of the file. */
  finish?(): GameResult[];
}

/** One way to lay games out in rows. */
export type Layout = (table: GameTable) => RowReader;

/** The lineup of a Baker game, from who bowled each frame. Undefined if one bowler had them all. */
export function lineupOf(byFrame: readonly string[]): string[] | undefined {
  const names = byFrame.filter(Boolean);
  const period = names.findIndex((_, last) => names.every((name, frame) => name === names[frame % (last + 1)])) + 1;
  return period > 1 ? names.slice(0, period) : undefined;
}
