import { BowlingError } from "../errors.ts";
import type { Discipline } from "../rules.ts";

/** The names that `notation` can take. */
export const NOTATIONS = Object.freeze(["kata", "sheet", "counts"] as const);

export type Notation = (typeof NOTATIONS)[number];

export const hasKata = ({ ballsPerFrame }: Discipline): boolean => ballsPerFrame === 2;

export function checkNotation(notation: Notation, discipline: Discipline): void {
  if (!NOTATIONS.includes(notation)) {
    throw new BowlingError(
      "unknown-notation",
      `There is no notation named "${String(notation)}". Use ${NOTATIONS.join(", ")}`,
    );
  }
  if (notation === "kata" && !hasKata(discipline)) {
    throw new BowlingError(
      "not-expressible",
      "A kata has two balls a frame, and these rules have three. Use sheet or counts",
    );
  }
}
