import { ApiError } from "../../protocol/index.ts";
import { timeIn, writtenDate } from "../../reports/words.ts";

/** These can say when a lane is taken. */
const CODES_WITH_TIMES = ["lane-booked", "invalid-booking", "unconfirmed"];

/** The server does not know how its reader writes times and dates, so it gives `18:30` and `2026-03-04`. */
function inReadersStyle(sentences: string): string {
  return sentences
    .replace(
      /(^|\b(?:at|about|for|from|to|until) )((?:[01]\d|2[0-3]):[0-5]\d)\b/g,
      (_, lead, time) => lead + timeIn("UTC", `2000-01-01T${time}Z`),
    )
    .replace(/\b(on|of) (\d{4}-\d\d-\d\d)\b/g, (_, lead, date) => `${lead} ${writtenDate(date)}`);
}

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) {
    const message = error.advice ?? error.message;
    return CODES_WITH_TIMES.includes(error.code) ? inReadersStyle(message) : message;
  }
  return error instanceof TypeError || error instanceof DOMException
    ? "The server cannot be reached."
    : (error as Error).message;
}

/** Whether the server has said no, so that asking again would not help. */
export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status < 500 && error.status !== 429;

export const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code;
