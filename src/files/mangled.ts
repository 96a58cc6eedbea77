import { FileError } from "./errors.ts";

const MONTH = "(?:jan|feb|mar|mär|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)[a-z]*\\.?";
const DATE = new RegExp(
  `^(?:\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.](?:19|20)\\d\\d|\\d\\d?[-. ]+${MONTH}(?:[- ]\\d+)?|${MONTH}[- ]\\d+)(?:[T ]\\d\\d?:.*)?$`,
  "i",
);
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d\d$/i;
/** Fifteen digits, which is all that a spreadsheet keeps, and then only zeros. */
const ROUNDED = /^[1-9]\d{11}(?!000)\d{3}0{4,}$/;

const ERROR = /^#(?:N\/A|NAME\?|GETTING_DATA|(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|UNKNOWN|ERROR)!)$/;

const ADVICE = "Format the column as text and type it again";

/** Whether a cell shows a formula's failure, such as `#N/A`. */
export const isErrorCell = (cell: string): boolean => ERROR.test(cell);

export function checkNotAnError(cell: string, line?: number): void {
  if (isErrorCell(cell))
    throw new FileError("mangled-cell", `a cell holds the error ${cell}. Mend its formula, or type its value`, line);
}

/** Refuses a cell that a spreadsheet has turned into an error, a date or a number in scientific notation. */
export function checkUnmangled(cell: string): void {
  checkNotAnError(cell);
  if (DATE.test(cell))
    throw new FileError("mangled-cell", `a spreadsheet has turned this into the date "${cell}". ${ADVICE}`);
  if (SCIENTIFIC.test(cell))
    throw new FileError("mangled-cell", `a spreadsheet has turned this into the rounded number ${cell}. ${ADVICE}`);
}

/** Refuses digits that may be a real game ending in gutter balls, but are far more likely a rounded one. */
export function checkUnrounded(cell: string): void {
  if (!ROUNDED.test(cell)) return;
  throw new FileError(
    "mangled-cell",
    `${cell} looks like a number that a spreadsheet has rounded to 15 digits. ${ADVICE}, or add its total`,
  );
}
