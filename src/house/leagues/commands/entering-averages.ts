import { groupBy } from "../../../files/group-by.ts";
import { LeagueError } from "../../../league/index.ts";
import { highestScore } from "../../../league/rules.ts";
import type { AverageChange } from "../../../protocol/schemas/league/leagues.ts";
import { bowlerIdIn, nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { withValue } from "../../ledger/maps.ts";
import { BowlerId, Id, List, Optional, OrNull, Shape, Whole } from "../../ledger/stored.ts";
import { fromWeekOn, withBowlers } from "../log/edits.ts";
import { inForceIn, type LeagueState, type Week, weekNumbered } from "../log/state.ts";
import { changeOf, listed, since } from "../reading/phrases.ts";
import { nightsFrom } from "../reading/progress.ts";
import { ratingsBefore } from "../reading/season.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

interface NamedBowler {
  readonly id: number;
  readonly name: string;
}

type AverageEntered = EventOf<typeof averageEvents, "average-entered">;

export function enterAverage({ draft, state }: LeagueAtHand, change: AverageChange): Promise<AverageEvent[]> {
  return averagesEntered(draft, state, [change]);
}

export async function averagesEntered(
  draft: Draft,
  state: LeagueState,
  changes: readonly AverageChange[] = [],
): Promise<AverageEntered[]> {
  const events: AverageEntered[] = [];
  for (const { enteringAverage, fromWeek, ...bowler } of changes) {
    const id = await bowlerIdIn(draft, bowler);
    const entered = averageEntered(state, { id, name: await nameOfBowler(draft, id) }, enteringAverage);
    events.push(...(fromWeek ? fromNightOn(state, weekNumbered(state, fromWeek), entered) : [entered]));
  }
  return events;
}

/** An event holds from a week's number on, so the weeks that are bowled before a postponed night get their averages back. */
function fromNightOn(state: LeagueState, first: Week, entered: AverageEntered): AverageEntered[] {
  const nights = nightsFrom(state, first);
  const events: AverageEntered[] = [];
  for (const week of state.weeks.slice((nights[0] ?? first).number - 1)) {
    const average = nights.includes(week) ? entered.average : (week.enteringAverages.get(entered.bowlerId) ?? null);
    if (average !== events.at(-1)?.average) events.push({ ...entered, average, fromWeek: week.id });
  }
  if (events.at(-1)?.average !== entered.average) events.push({ ...entered, fromWeek: null });
  return events;
}

/** A new league's averages take one event for each week that they hold from, however many bowlers it has. */
export async function averagesListed(
  draft: Draft,
  state: LeagueState,
  changes: readonly AverageChange[],
): Promise<AverageEvent[]> {
  const entered = await averagesEntered(draft, state, changes);
  return groupBy(entered, ({ fromWeek }) => fromWeek).map((alike) => ({
    type: "averages-listed",
    fromWeek: alike[0].fromWeek ?? undefined,
    averages: alike.map(({ bowlerId, average }) => ({ bowlerId, average })),
  }));
}

function averageEntered(state: LeagueState, { id, name }: NamedBowler, average: number | null): AverageEntered {
  const most = highestScore(state.rules);
  if (average !== null && average > most)
    throw new LeagueError("invalid-score", `${name}'s entering average is over the maximum of ${most}.`);
  return { type: "average-entered", bowlerId: id, average };
}

/** A scorer may give a new substitute's average, and correct it in that week. Any other is the secretary's to change. */
export function averageFromLane(
  state: LeagueState,
  week: Week,
  bowler: NamedBowler,
  average: number,
): AverageEntered[] {
  const { id, name } = bowler;
  const rating = ratingsBefore(state, week)(id);
  if (average === rating?.average || average === week.enteringAverages.get(id)) return [];
  if (week.lock?.ratings.has(id)) {
    const reason = `Week ${week.number} is locked, so ${name}'s average stands. Leave the average empty.`;
    throw new LeagueError("invalid-lineup", reason);
  }
  if (rating && state.averagesFromLanes.get(id) !== week.id) {
    const reason = `The league has ${name} at ${rating.average}, which only its secretary can change.`;
    throw new LeagueError("invalid-lineup", `${reason} Leave the average empty.`);
  }
  return [{ ...averageEntered(state, bowler, average), onLanesIn: week.id }];
}

export type AverageEvent = EventOf<typeof averageEvents>;

export const averageEvents = [
  leagueEvent(
    "average-entered",
    {
      bowlerId: BowlerId,
      average: OrNull(Whole),
      /** Null is after the last week. */
      fromWeek: Optional(OrNull(Id)),
      /** The week in which a scorer gave it, for a substitute. */
      onLanesIn: Optional(Id),
    },
    {
      apply(state, { bowlerId, average, fromWeek, onLanesIn }) {
        const averagesFromLanes = withValue(state.averagesFromLanes, bowlerId, onLanesIn);
        const noted = { ...withBowlers(state, [bowlerId]), averagesFromLanes };
        return fromWeekOn(noted, fromWeek, "enteringAverages", (averages) => withValue(averages, bowlerId, average));
      },
      sentence({ bowlerId, average, fromWeek }, { before, bowler }) {
        const was = inForceIn(before, fromWeek).enteringAverages.get(bowlerId) ?? "none";
        const what = `${bowler(bowlerId)}'s entering average`;
        return listed(changeOf(what, was, average ?? "none"), `${what} stayed ${was}`) + since(before, fromWeek);
      },
    },
  ),
  leagueEvent(
    "averages-listed",
    { fromWeek: Optional(Id), averages: List(Shape({ bowlerId: BowlerId, average: OrNull(Whole) })) },
    {
      apply(state, { fromWeek, averages }) {
        const given = new Map(averages.map(({ bowlerId, average }) => [bowlerId, average]));
        return fromWeekOn(
          withBowlers(state, [...given.keys()]),
          fromWeek,
          "enteringAverages",
          (held) => new Map([...held, ...given]),
        );
      },
      sentence({ fromWeek, averages }, { before, bowler }) {
        const given = averages.map(({ bowlerId, average }) => `${bowler(bowlerId)} ${average ?? "none"}`);
        return `Entering averages${since(before, fromWeek)}: ${given.join("; ")}`;
      },
    },
  ),
];
