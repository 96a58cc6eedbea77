import type Type from "typebox";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { BowlerId, Id, List, OrNull, Shape, Whole } from "../../ledger/stored.ts";
import { inWeek } from "../log/edits.ts";
import type { LeagueState, Lock, Week } from "../log/state.ts";
import { weekName } from "../reading/phrases.ts";
import { ratingsBefore } from "../reading/season.ts";
import { bowlersOfWeek } from "../reading/slot-results.ts";
import { leagueEvent } from "./command.ts";

type Held = Pick<EventOf<typeof lockEvents, "ratings-held">, "rated" | "unrated">;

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
export function lockWeek(state: LeagueState, week: Week): EventOf<typeof lockEvents, "week-locked"> {
  return { type: "week-locked", week: week.id, locks: ratingsOf(state, week, state.bowlers).rated };
}

/** A lock also holds whoever comes into its week later, or has no average in it, as they then stand. */
export function holdNewcomers(state: LeagueState, week: Week): EventOf<typeof lockEvents, "ratings-held">[] {
  const { lock } = week;
  if (!lock) return [];
  const unheld = [...bowlersOfWeek(week)].filter((id) => !lock.ratings.has(id));
  if (unheld.length === 0) return [];
  return [{ type: "ratings-held", week: week.id, ...ratingsOf(state, week, unheld) }];
}

const Rating = Shape({ bowlerId: BowlerId, average: Whole, handicap: Whole });

export type LockEvent = EventOf<typeof lockEvents>;

export const lockEvents = [
  leagueEvent(
    "week-locked",
    { week: Id, locks: OrNull(List(Rating)) },
    {
      apply: (state, { week, locks }) =>
        inWeek(state, week, ({ rules }) => ({ lock: locks && withRatings({ rules, ratings: new Map() }, locks, []) })),
      sentence: ({ week, locks }, { before }) => `${weekName(before, week)} was ${locks ? "locked" : "unlocked"}`,
    },
  ),
  /** Bowlers who have come into a week since it was locked. */
  leagueEvent(
    "ratings-held",
    { week: Id, rated: List(Rating), unrated: List(BowlerId) },
    {
      apply: (state, { week, rated, unrated }) =>
        inWeek(state, week, ({ lock }) => ({ lock: lock && withRatings(lock, rated, unrated) })),
      isEdit: false,
    },
  ),
];

function withRatings(lock: Lock, rated: readonly Type.Static<typeof Rating>[], unrated: readonly number[]): Lock {
  const ratings = new Map(lock.ratings);
  for (const { bowlerId, average, handicap } of rated) ratings.set(bowlerId, { average, handicap });
  for (const bowlerId of unrated) ratings.set(bowlerId, null);
  return { ...lock, ratings };
}
