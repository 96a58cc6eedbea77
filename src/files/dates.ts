import type { Notice } from "./errors.ts";

/** Whether the day or the month comes first in a date such as 01/02/2026. */
export type DateOrder = "dmy" | "mdy";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[T\s,])|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?:$|[\s,])/;
const DAY_THEN_NAME = /\b(\d\d?)(?:st|nd|rd|th)?[-. ]*([a-z]{3})[a-z]*[-., ]+(\d{4}|\d\d)\b/i;
const NAME_THEN_DAY = /\b([a-z]{3})[a-z]*[-. ]+(\d\d?)(?:st|nd|rd|th)?[-, ]+(\d{4}|\d\d)\b/i;
/** Seconds or milliseconds, from 2001 on. */
const UNIX_TIME = /^1\d{9}(?:\d{3})?$/;
/** A spreadsheet's number for a day, from 1954 to 2091. */
const SERIAL_DAY = /^[2-6]\d{4}(\.\d+)?$/;
/** Day 0 of a spreadsheet's calendar. */
export const SERIAL_EPOCH: number = Date.UTC(1899, 11, 30);

export const dateOfSerial = (days: number): Date => new Date(SERIAL_EPOCH + days * 86_400_000);

export const isIsoDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && iso(...(text.split("-") as [string, string, string])) === text;

/** Null for a day that the calendar does not have. */
function iso(year: string | undefined, month: string | number | undefined, day: string | undefined): string | null {
  const date = new Date(Date.UTC(fullYear(year), Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : null;
}

function fullYear(written: string | undefined): number {
  const year = Number(written);
  if (written?.length !== 2) return year;
  return year < 70 ? 2000 + year : 1900 + year;
}

export const monthNamed = (name = ""): number => MONTHS.indexOf(name.toLowerCase()) + 1;

/** What a text means if the day comes first, and if the month does. */
function readings(text: string): Record<DateOrder, string | null> {
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) return { dmy: iso(year, second, first), mdy: separator === "." ? null : iso(year, first, second) };
  const date = unambiguous(text);
  return { dmy: date, mdy: date };
}

/** A day, a month and a year in any language, such as `4 de marzo de 2026` or `2026年3月4日`. */
const WORDY_DATE = /^\D{0,12}(?:\d\d?\D{1,16}(?:19|20)\d\d|(?:19|20)\d\d\D{1,3}\d\d?\D{1,3}\d\d?)(?:\D|$)/;
const WITHOUT_YEAR = /^(?:[a-z]{3,9},? )?(?:\d\d?(?:st|nd|rd|th)?[-. ]+([a-z]{3})[a-z]*|([a-z]{3})[a-z]*[-. ]+\d\d?)$/i;
const DAY_AND_MONTH = /^[0-3]?\d(?:\/[0-3]?\d|\.[01]?\d\.)$/;

/** Whether a person would take the text for a date, even if it cannot be read as one. A bare number is as often an id. */
export function looksLikeDate(text: string): boolean {
  if (/^\d+(?:\.\d+)?$/.test(text) && !/^(?:4\d{4}(?:\.\d+)?|20\d{6})$/.test(text)) return false;
  const { dmy, mdy } = readings(text);
  const [, monthAfter, monthBefore] = WITHOUT_YEAR.exec(text) ?? [];
  return (
    Boolean(dmy || mdy || monthNamed(monthAfter ?? monthBefore)) || WORDY_DATE.test(text) || DAY_AND_MONTH.test(text)
  );
}

/** Whether a text is a whole date in some order of day and month, and no bare number. */
export function hasYear(text: string): boolean {
  const { dmy, mdy } = readings(text);
  return Boolean(dmy || mdy) && looksLikeDate(text);
}

/** Every day that a title or a file's name may mean, whichever of day and month comes first. */
export function daysMentioned(text: string): string[] {
  const inFigures = text.match(/(?<!\d)(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|20\d{6})(?!\d)/g) ?? [];
  return [text, ...inFigures].flatMap((own) => Object.values(readings(own))).filter((day) => day !== null);
}

/** The day of a moment where this machine stands. */
function localDay(moment: number): string | null {
  const date = new Date(moment);
  return iso(String(date.getFullYear()), date.getMonth() + 1, String(date.getDate()));
}

/** The day that begins at a moment which is midnight somewhere: here, or else within twelve hours of Greenwich. */
export function dayStartingAt(moment: number): string | null {
  if (new Date(moment).setHours(0, 0, 0, 0) === moment) return localDay(moment);
  const date = new Date(moment + 12 * 3_600_000 - 1);
  return iso(String(date.getUTCFullYear()), date.getUTCMonth() + 1, String(date.getUTCDate()));
}

function unambiguous(text: string): string | null {
  if (UNIX_TIME.test(text)) return localDay(Number(text.padEnd(13, "0")));
  if (SERIAL_DAY.test(text)) return dateOfSerial(Number(text)).toISOString().slice(0, 10);
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  const dayFirst = DAY_THEN_NAME.exec(text);
  const nameFirst = NAME_THEN_DAY.exec(text);
  if (year) return iso(year, month, day);
  return (
    (dayFirst && iso(dayFirst[3], monthNamed(dayFirst[2]), dayFirst[1])) ??
    (nameFirst && iso(nameFirst[3], monthNamed(nameFirst[1]), nameFirst[2]))
  );
}

/** Reads one file's dates. A date such as 25/12/2026 shows which way round the others are. */
export class DateReader {
  #order: DateOrder | undefined;
  #notice: Notice | undefined;
  /** A night's rows come together, and share their date. */
  #last: { readonly text: string; readonly date: string } | undefined;

  constructor(order: DateOrder | undefined, notice: Notice) {
    this.#order = order;
    this.#notice = notice;
  }

  learn(text: string): void {
    if (this.#order) return;
    const { dmy, mdy } = readings(text);
    if (!dmy !== !mdy) this.#order = dmy ? "dmy" : "mdy";
  }

  /** Settles an order that neither the user nor the file has shown. */
  assume(order: DateOrder | undefined): void {
    this.#order ??= order;
  }

  /** The date as `2026-12-25`. One that cannot be told for sure stays as it was written, with a notice for the first. */
  read(text: string, line: number): string {
    if (this.#last?.text === text) return this.#last.date;
    const meanings = readings(text);
    const date = meanings.dmy === meanings.mdy ? meanings.dmy : this.#order && meanings[this.#order];
    if (date) {
      this.#last = { text, date };
      return date;
    }
    const problem =
      meanings.dmy && meanings.mdy
        ? `could be ${meanings.dmy} or ${meanings.mdy}; say which with --dates dmy or --dates mdy`
        : "is not a date like the others";
    this.#notice?.(`Line ${line}: "${text}" ${problem}. Such dates are kept as written.`);
    this.#notice = undefined;
    return text;
  }
}
