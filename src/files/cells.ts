import { parseScore } from "../league/score-text.ts";
import { FileError } from "./errors.ts";
import { checkNotAnError } from "./mangled.ts";
import type { Row } from "./table.ts";

// The cells that the sheets of leagues, tournaments and members have in common.

const MAX_NAME_LENGTH = 255;

export function checkWidth(row: Row, header: Row): void {
  if (!header.delimiter || !row.cells.slice(header.cells.length).some(Boolean)) return;
  refuse(
    `this row has more cells than the header's ${header.cells.length}. Put a name that holds the separator in quotes`,
  );
}

export function refuse(reason: string): never {
  throw new FileError("bad-cell", reason);
}

/** Runs `read`, and places a refusal on this line. */
export function placingRefusals<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof FileError ? FileError.at(line, error) : error;
  }
}

export function nameIn(what: string, given: string): string {
  checkNotAnError(given);
  if (given.length > MAX_NAME_LENGTH || given.includes("\0"))
    refuse(`a name is at most ${MAX_NAME_LENGTH} characters of text`);
  return given || refuse(`the ${what} is empty`);
}

export function averageIn(given: string, highestScore: number): number | null {
  const value = /^\d{2,3}[.,]\d+$|^\d[.,]\d\d?$/.test(given) ? Number.parseInt(given, 10) : parseScore(given);
  if (value === null || value === 0) return null;
  if (typeof value === "number" && value <= highestScore) return value;
  return refuse(`the average "${given}" is not a number up to ${highestScore}`);
}
