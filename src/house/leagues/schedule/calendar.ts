import { LeagueError } from "../../../league/index.ts";
import type { Postponement } from "../../../protocol/schemas/league/seasons.ts";
import { daysAfter, daysBetween } from "../../calendar.ts";
import { HouseError } from "../../errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id, List, Text } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import { usualSize } from "../commands/teams.ts";
import { inWeek } from "../log/edits.ts";
import { findWeek, type LeagueState, type Week, weekNumbered } from "../log/state.ts";
import { changeOf, dayInWords, listed, weekName } from "../reading/phrases.ts";
import { isComplete, isPast, isUnderWay } from "../reading/progress.ts";
import { redated } from "./pairing.ts";
import { broughtUpToDate, type PuttingOffEvent } from "./putting-off.ts";

// The dates of a season. When nights move, each takes the date of its neighbour, so the gaps in the calendar stay.

type WeekWithDate = Week & { readonly date: string };

const refusal = (reason: string): LeagueError => new LeagueError("invalid-schedule", reason);

/** The dated weeks in the season's usual run. One that is postponed, or dated after a later week, is outside it. */
function regularNights({ weeks }: LeagueState): WeekWithDate[] {
  const nights: WeekWithDate[] = [];
  for (const week of weeks.toReversed()) {
    const next = nights[0];
    if (week.date !== null && !week.isPostponed && !(next && week.date > next.date))
      nights.unshift(week as WeekWithDate);
  }
  return nights;
}

/** The regular nights after the last that has been bowled, which are those that can move. */
export function nightsToCome(state: LeagueState): WeekWithDate[] {
  const nights = regularNights(state);
  return nights.slice(nights.findLastIndex((night) => isPast(state, night)) + 1);
}

/** Seven for most leagues. */
function usualGap(state: LeagueState): number {
  const nights = regularNights(state);
  const gaps: number[] = [];
  for (const [index, night] of nights.entries()) {
    const next = nights[index + 1];
    const gap = next?.number === night.number + 1 ? daysBetween(night.date, next.date) : 0;
    if (gap > 0) gaps.push(gap);
  }
  // Too few nights to tell a habit from a holiday are taken to be weekly.
  return gaps.length < 3 ? 7 : usualSize(gaps);
}

/** The first `count` of these dates that are no holiday. If they run out, more follow the season's last night. */
export function datesFrom(
  state: LeagueState,
  free: readonly string[],
  count: number,
  holidays = state.holidays,
): string[] {
  const dates = free.filter((date) => !holidays.includes(date));
  const gap = usualGap(state);
  let date = regularNights(state).at(-1)?.date;
  while (date !== undefined && dates.length < count) {
    date = daysAfter(date, gap);
    if (!/^\d{4}-/.test(date)) throw refusal("A season ends before the year 10000.");
    if (!holidays.includes(date) && !state.weeks.some((week) => week.date === date)) dates.push(date);
  }
  return dates.slice(0, count);
}

/** Gives each night the date that has its place. */
export function movedTo(nights: readonly WeekWithDate[], dates: readonly string[]): CalendarEvent[] {
  return nights.flatMap((night, index) => {
    const date = dates[index] as string;
    return date === night.date ? [] : redated(night, date);
  });
}

/** With a date, only this night moves. Without one it takes the next night's, and so on to the end of the season. */
export async function postponeWeek(
  league: LeagueAtHand,
  number: number,
  { date }: Postponement,
): Promise<CalendarEvent[]> {
  const { draft, state } = league;
  const week = weekNumbered(state, number);
  if (isUnderWay(week) && isComplete(state, week))
    throw new HouseError("week-begun", `Week ${number} has been bowled.`);
  if (date === undefined) return pushedBack(state, week);
  if (state.holidays.includes(date)) throw refusal(`${date} is one of the league's holidays.`);
  if (week.date !== null && date <= week.date)
    throw refusal(`Week ${number} is on ${week.date}. Choose a later date, or reschedule it to bring it forward.`);
  const other = state.weeks.find((night) => night.date === date && night.matches?.length !== 0);
  if (other) draft.putAtStake(`Week ${other.number} is on ${dayInWords(date)} too, so both would be bowled that day.`);
  return [...(await broughtUpToDate(league, week, date)), { type: "week-postponed", week: week.id, date }];
}

function pushedBack(state: LeagueState, week: Week): CalendarEvent[] {
  const nights = nightsToCome(state).filter(({ number }) => number >= week.number);
  if (nights[0] !== week) {
    const reason = week.date === null ? "has no date" : "has begun, or is out of the season's run";
    throw refusal(`Week ${week.number} ${reason}, so it cannot push the rest back. Give it a date of its own.`);
  }
  const later = nights.slice(1).map(({ date }) => date);
  return movedTo(nights, datesFrom(state, later, nights.length));
}

/** A new holiday pushes its night and the rest back. One that is taken off the list brings them forward again. */
export function setHolidays({ state }: LeagueAtHand, given: readonly string[]): CalendarEvent[] {
  const holidays = [...new Set(given)].sort();
  for (const date of holidays) if (!state.holidays.includes(date)) checkCanBeSkipped(state, date);

  const nights = nightsToCome(state);
  const lastBowled = regularNights(state).findLast((night) => isPast(state, night))?.date ?? "";
  const isFree = (date: string): boolean => date > lastBowled && !state.weeks.some((week) => week.date === date);
  const freed = state.holidays.filter((date) => isFree(date) && nights.some((night) => night.date > date));
  const free = [...nights.map(({ date }) => date), ...freed].sort();
  const moves = movedTo(nights, datesFrom(state, free, nights.length, holidays));
  return [{ type: "holidays-set", dates: holidays }, ...moves];
}

/** A holiday is on a night that is to come, or on one that a longer season would have. */
function checkCanBeSkipped(state: LeagueState, date: string): void {
  if (nightsToCome(state).some((night) => night.date === date)) return;
  const week = state.weeks.find((week) => week.date === date);
  if (week) throw refusal(`Week ${week.number} is on ${date}, and cannot move with the rest. Postpone it instead.`);
  const last = regularNights(state).at(-1);
  if (!last) throw refusal("The weeks have no dates, so there is none to skip.");
  const isLaterNight = date > last.date && daysBetween(last.date, date) % usualGap(state) === 0;
  if (!isLaterNight) throw refusal(`The league does not bowl on ${date}. Give the date of the night to be skipped.`);
}

export type CalendarEvent = EventOf<typeof calendarEvents> | PuttingOffEvent;

export const calendarEvents = [
  /** To a date of its own, which it keeps when other nights move. */
  leagueEvent(
    "week-postponed",
    { week: Id, date: Text },
    {
      apply: (state, { week, date }) => inWeek(state, week, () => ({ date, isPostponed: true })),
      sentence: ({ week, date }, { before }) =>
        `${weekName(before, week)} was postponed from ${dayInWords(findWeek(before, week).date)} to ${dayInWords(date)}`,
    },
  ),
  leagueEvent(
    "holidays-set",
    { dates: List(Text) },
    {
      apply: (state, { dates }) => ({ ...state, holidays: dates }),
      sentence(_event, { before, after }) {
        const [was, now] = [before, after].map(({ holidays }) => holidays.map(dayInWords).join(", ") || "none");
        return listed(changeOf("The holidays", was, now), "The holidays stayed as they were");
      },
    },
  ),
];
