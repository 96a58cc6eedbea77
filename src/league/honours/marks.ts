import type { Score } from "../league.ts";
import type { Section } from "../tables.ts";

// The marks and short headings of a league's printouts, and the key to them.

const MARKS = {
  a: "a118: absent, and the score that counts",
  v: "v120: a vacancy's score",
  p: "p160: partly bowled, with credit for the missed frames",
  F: "F: forfeited",
  "*": "*: a substitute",
  "†": "†: a playoff, which gives no season points",
  "‡": "‡: includes points adjusted by hand",
} as const;

export type Mark = keyof typeof MARKS;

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

/** Explains the marks and headings that these sections use, and no others. It is empty if they use none. */
export function keyTo(sections: readonly Section[]): string {
  const tables = sections.flatMap((section) => section.tables);
  const used = new Set<string | undefined>(tables.flatMap(({ header }) => header));
  for (const { rows } of tables) for (const cell of rows.flat()) if (typeof cell === "object") used.add(cell.mark);
  const entries = Object.entries({ ...MARKS, ...HEADINGS }).filter(([name]) => used.has(name));
  return entries.length === 0 ? "" : `Key. ${entries.map(([, meaning]) => meaning).join(". ")}.`;
}
