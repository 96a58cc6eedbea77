import { LeagueError } from "../../../league/index.ts";
import { MAX_WEEKS } from "../../../league/rules.ts";
import type { WeekToPair } from "../../../league/schedule/schedule.ts";
import type { NewWeeks } from "../../../protocol/schemas/league/seasons.ts";
import { HouseError } from "../../errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id, OrNull, Text } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import type { SettingsEvent } from "../commands/settings.ts";
import { newWeek } from "../log/edits.ts";
import { findWeek, type LeagueState, type Week, weekNumbered } from "../log/state.ts";
import { dayInWords, weekName } from "../reading/phrases.ts";
import { hasScoresOrGames, isCarriedIn, latestWeekOf } from "../reading/progress.ts";
import type { CalendarEvent } from "./calendar.ts";
import { datesFrom, movedTo, nightsToCome } from "./calendar.ts";
import { asItStands, pairingsFor, whollyUnpaired } from "./pairing.ts";

// Makes a season longer or shorter. A week that has been bowled always keeps its number.

/** The new weeks pair the teams that meet least. They take the next dates, and push any later nights back. */
export async function addWeeks(
  league: LeagueAtHand,
  { count = 1, after = league.state.weeks.length, positionRound = false }: NewWeeks,
): Promise<LengthEvent[]> {
  const { state } = league;
  const previous = weekNumbered(state, after);
  const latest = latestWeekOf(state);
  if (after < latest) throw new HouseError("week-begun", `Week ${latest} has begun, so a new week comes after it.`);
  if (state.weeks.length + count > MAX_WEEKS)
    throw new LeagueError("invalid-schedule", `A season has at most ${MAX_WEEKS} weeks.`);

  const later = nightsToCome(state).filter(({ number }) => number > after);
  const laterDates = later.map(({ date }) => date);
  const dates = datesFrom(state, laterDates, count + later.length);
  const events: LengthEvent[] = movedTo(later, dates.slice(count));
  for (let index = 0; index < count; index++) {
    const week = state.lastWeekId + 1 + index;
    events.push({ type: "week-added", week, after: index === 0 ? previous.id : week - 1, date: dates[index] ?? null });
  }
  const toPair = (week: Week): WeekToPair => (week.id > state.lastWeekId ? whollyUnpaired(week) : asItStands(week));
  if (!positionRound) events.push(...(await pairingsFor(league, league.stateAfter(events), toPair)));
  return [...events, ...segmentsMoved(state, after, count)];
}

/** The other nights keep their dates. If a later week has begun, this one is cancelled: it stays, with no matches. */
export function removeWeek({ state }: LeagueAtHand, number: number): LengthEvent[] {
  const week = weekNumbered(state, number);
  if (hasScoresOrGames(week) || week.adjustments.size > 0 || isCarriedIn(state, week))
    throw new HouseError("week-begun", `Week ${number} has scores, games or points, so it stands.`);
  if (state.weeks.length === 1) throw new LeagueError("invalid-schedule", "A season needs at least one week.");
  if (number < latestWeekOf(state)) return [{ type: "week-scheduled", week: week.id, date: null, pairings: [] }];
  return [{ type: "week-removed", week: week.id }, ...segmentsMoved(state, number, -1)];
}

/** The rules know a segment's first week by its number, so they follow when that changes. */
function segmentsMoved({ rules }: LeagueState, after: number, by: number): LengthEvent[] {
  if (rules.segmentStarts.every((start) => start <= after)) return [];
  const moved = rules.segmentStarts.map((start) => (start > after ? Math.min(MAX_WEEKS, start + by) : start));
  return [{ type: "changed", rules: { segmentStarts: [...new Set(moved)] } }];
}

type LengthEvent = EventOf<typeof lengthEvents> | CalendarEvent | SettingsEvent;

export const lengthEvents = [
  leagueEvent(
    "week-added",
    { week: Id, after: Id, date: OrNull(Text) },
    {
      apply(state, { week: id, after, date }) {
        const previous = findWeek(state, after);
        const added = newWeek(previous === state.weeks.at(-1) ? state : previous, id, previous.number + 1, date);
        const weekIdsEver = state.weekIdsEver.toSpliced(state.weekIdsEver.indexOf(after) + 1, 0, id);
        return {
          ...state,
          lastWeekId: id,
          weekIdsEver,
          weeks: numbered(state.weeks.toSpliced(previous.number, 0, added)),
        };
      },
      sentence: ({ week, date }, { after }) => `${weekName(after, week)} was added${onDay(date)}`,
    },
  ),
  leagueEvent(
    "week-removed",
    { week: Id },
    {
      apply: (state, { week }) => ({ ...state, weeks: numbered(state.weeks.filter(({ id }) => id !== week)) }),
      sentence: ({ week }, { before }) => `${weekName(before, week)}${onDay(findWeek(before, week).date)} was removed`,
    },
  ),
];

function numbered(weeks: readonly Week[]): Week[] {
  return weeks.map((week, index) => (week.number === index + 1 ? week : { ...week, number: index + 1 }));
}

const onDay = (date: string | null): string => (date ? ` on ${dayInWords(date)}` : "");
