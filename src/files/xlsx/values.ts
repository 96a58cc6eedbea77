import { cleanText } from "../names.ts";
import { damaged } from "./archive.ts";

/** The digits that a spreadsheet keeps of a number. */
const PRECISION = 15;
const DAY_SECONDS = 86_400;
const BUILT_IN_DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

/** What a workbook's cells refer to. */
export interface Lookups {
  readonly texts: readonly string[];
  /** For each style, whether it shows a number as a date. */
  readonly dateStyles: readonly boolean[];
  /** The moment from which a date's number counts days. */
  readonly epoch: number;
}

/** A cell as the XML has it. */
export interface StoredCell {
  readonly type: string;
  readonly style: number;
  readonly value: string;
}

/** A date is given as `2026-04-07`, a number too long to be exact as `3.14e+19`, and an error as `#N/A`. */
export function cellText({ type, style, value }: StoredCell, { texts, dateStyles, epoch }: Lookups): string {
  if (value === "") return type === "e" ? "#VALUE!" : "";
  switch (type) {
    case "s": {
      const text = texts[Number(value)];
      if (text === undefined) throw damaged();
      return text;
    }
    case "b":
      return String(value === "1" || value === "true");
    case "d":
      return value.replace(/(?<=\d)T.*/, "");
    case "n": {
      const number = Number(value);
      if (value.trim() === "" || Number.isNaN(number)) return value;
      return (dateStyles[style] && dayText(number, epoch)) || numberText(number);
    }
    default:
      return plainText(value);
  }
}

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
export function plainText(stored: string): string {
  const text = stored.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return cleanText(text);
}

function numberText(number: number): string {
  return Math.abs(number) >= 10 ** PRECISION ? number.toExponential() : String(Number(number.toPrecision(PRECISION)));
}

/** Null for a number that is no day of the calendar. */
function dayText(days: number, epoch: number): string | null {
  const date = new Date(epoch + Math.round(days * DAY_SECONDS) * 1000);
  return days >= 0 && date.getUTCFullYear() <= 9999 ? date.toISOString().slice(0, 10) : null;
}

export const isBuiltInDateFormat = (id: number): boolean =>
  BUILT_IN_DATE_FORMATS.some(([first, last]) => id >= first && id <= last);

/** Whether a format has a part of a date or a time, outside its quoted words, escapes and colours. */
export const isDateFormat = (code: string): boolean =>
  /[dmyhs]/i.test(code.replace(/"[^"]*"|[\\_*].|\[[^[\]]*\]/g, ""));
