import type { Score } from "../league/league.ts";
import { isAnnotated, type Mark, type Report } from "./table.ts";

// The marks and short headings of a league's printouts, and the key to them.

const MARKS: Readonly<Record<Mark, string>> = {
  a: "a118: absent, and the score that counts",
  v: "v120: a vacancy's score",
  p: "p160: partly bowled, with credit for the missed frames",
  h: "h150: an entering or locked average, held in place of the bowler's own",
  F: "F: forfeited",
  "*": "*: a substitute",
  "†": "†: a playoff, which gives no season points",
  "‡": "‡: includes points adjusted by hand",
  "§": "§: level on points, and placed by a playoff",
};

const HEADINGS = {
  Avg: "Avg: average",
  Hcp: "Hcp: handicap",
  Pts: "Pts: points won slot against slot",
  G1: "G1: game 1",
  Unearned: "Unearned: points that nobody won",
};

/** What one game of a bowler counts for, without handicap. */
export interface CountedScore {
  readonly kind: "bowled" | "absent" | "vacant" | "partial";
  readonly pins: number;
}

export function kindOf(score: Score): CountedScore["kind"] {
  if (typeof score === "string") return score;
  return typeof score === "number" ? "bowled" : "partial";
}

const MARK_OF_KIND = { bowled: undefined, absent: "a", vacant: "v", partial: "p" } as const;

/** A score that was not bowled in full is marked, as on any league sheet. */
export function marked({ kind, pins }: CountedScore): { text: string; mark: Mark | undefined } {
  const mark = MARK_OF_KIND[kind];
  return { text: `${mark ?? ""}${pins}`, mark };
}

/** A report's own notes, after a key to the marks and headings that it uses, if it uses any. */
export function notesOf({ sections, notes = [] }: Pick<Report, "sections" | "notes">): readonly string[] {
  const used = new Set<string | undefined>();
  for (const { columns, rows } of sections.flatMap(({ tables }) => tables)) {
    for (const { heading } of columns) used.add(heading);
    for (const cell of rows.flat()) if (isAnnotated(cell)) used.add(cell.mark);
  }
  const entries = Object.entries({ ...MARKS, ...HEADINGS }).filter(([name]) => used.has(name));
  return entries.length === 0 ? notes : [`Key. ${entries.map(([, meaning]) => meaning).join(". ")}.`, ...notes];
}
