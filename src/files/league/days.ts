import { type DateOrder, DateReader, isIsoDate } from "../dates.ts";
import type { Notice } from "../errors.ts";
import type { BowlerRow } from "./rows.ts";

/** The rows with their dates as `2026-03-04`. A date that cannot be told for sure is left out, with a notice. */
export function withDays<Dated extends BowlerRow>(
  rows: readonly Dated[],
  order: DateOrder | undefined,
  notice: Notice,
): readonly Dated[] {
  const texts = [...new Set(rows.flatMap(({ date }) => date ?? []))];
  if (texts.length === 0) return rows;
  const days = daysOf(texts, order ?? likelyOrder(texts));
  const unread = rows.find(({ date }) => date !== null && !days.has(date));
  if (unread) {
    const advice = "Write it as 2026-03-04, or say with --dates whether the day or the month comes first";
    notice(
      `Line ${unread.line}: "${unread.date}" is not a date that can be told for sure, and is left out. ${advice}.`,
    );
  }
  return rows.map((row) => ({ ...row, date: (row.date && days.get(row.date)) || null }));
}

function daysOf(texts: readonly string[], order: DateOrder | undefined): Map<string, string> {
  const reader = new DateReader(order, () => {});
  const days = texts.map((text) => [text, reader.read(text, 0)] as const);
  return new Map(days.filter(([, day]) => isIsoDate(day)));
}

/** The order in which more of them are dates, or else in which more fall on one weekday, as a league's nights do. */
function likelyOrder(texts: readonly string[]): DateOrder | undefined {
  const [dayFirst, monthFirst] = [daysOf(texts, "dmy"), daysOf(texts, "mdy")];
  const lead = dayFirst.size - monthFirst.size || onOneWeekday(dayFirst) - onOneWeekday(monthFirst);
  if (lead === 0) return undefined;
  return lead > 0 ? "dmy" : "mdy";
}

function onOneWeekday(days: ReadonlyMap<string, string>): number {
  const weekdays = Array.from(days.values(), (day) => new Date(day).getUTCDay());
  return Math.max(...[0, 1, 2, 3, 4, 5, 6].map((weekday) => weekdays.filter((own) => own === weekday).length));
}
