import type { Rate } from "../../protocol/schemas/bills.ts";

// When a rate applies. Its hours are those of the clock on the wall, also on the nights when that is changed.

/** As `Date` counts them. */
export const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"] as const;

const DAY = 24 * 60;
const WEEK = 7 * DAY;

const minuteOf = (time = "00:00"): number => 60 * Number(time.slice(0, 2)) + Number(time.slice(3));

/** The minutes of the week at which a rate begins, and for how many it then lasts. */
function hoursOf({ days = WEEKDAYS, from, to }: Rate): { starts: number[]; length: number } {
  const starts = days.map((day) => WEEKDAYS.indexOf(day) * DAY + minuteOf(from)).sort((a, b) => a - b);
  return { starts, length: (minuteOf(to) - minuteOf(from) + DAY) % DAY || DAY };
}

export const haveSameHours = (one: Rate, other: Rate): boolean =>
  JSON.stringify(hoursOf(one)) === JSON.stringify(hoursOf(other));

/** The rate at a moment, if there is one. */
export type Timetable = (moment: number) => Rate | undefined;

/** Where rates overlap, the one with the fewest hours in a week is the exception, and wins. Of equals, the later does. */
export function timetableOf(rates: readonly Rate[], per: Rate["per"]): Timetable {
  const narrowestFirst = rates
    .filter((rate) => rate.per === per)
    .map((rate) => ({ rate, ...hoursOf(rate) }))
    .reverse()
    .sort((a, b) => a.starts.length * a.length - b.starts.length * b.length);
  return (moment) => {
    const clock = new Date(moment);
    const minute = clock.getDay() * DAY + 60 * clock.getHours() + clock.getMinutes();
    return narrowestFirst.find(({ starts, length }) => starts.some((start) => (minute - start + WEEK) % WEEK < length))
      ?.rate;
  };
}
