import type { EventOf } from "../log/events.ts";
import type { LeagueState, Week } from "../log/state.ts";
import { bowlersOfWeek } from "../reading/results.ts";
import { ratingsBefore } from "../reading/season.ts";

type Held = Pick<EventOf<"ratings-held">, "rated" | "unrated">;

function ratingsOf(state: LeagueState, week: Week, bowlers: Iterable<number>): Held {
  const ratingOf = ratingsBefore(state, week);
  const rated = [];
  const unrated = [];
  for (const bowlerId of bowlers) {
    const rating = ratingOf(bowlerId);
    if (rating) rated.push({ bowlerId, average: rating.average, handicap: rating.handicap });
    else unrated.push(bowlerId);
  }
  return { rated, unrated };
}

/** Locks a week with the rules, averages and handicaps that it has now. */
export function lockWeek(state: LeagueState, week: Week): EventOf<"week-locked"> {
  return { type: "week-locked", week: week.id, locks: ratingsOf(state, week, state.bowlers).rated };
}

/** A lock also holds whoever comes into its week later, or has no average in it, as they then stand. */
export function holdNewcomers(state: LeagueState, week: Week): EventOf<"ratings-held">[] {
  const { lock } = week;
  if (!lock) return [];
  const unheld = [...bowlersOfWeek(week)].filter((id) => !lock.ratings.has(id));
  if (unheld.length === 0) return [];
  return [{ type: "ratings-held", week: week.id, ...ratingsOf(state, week, unheld) }];
}
