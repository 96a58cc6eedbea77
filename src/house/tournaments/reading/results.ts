import { eventResults } from "../../../tournament/event.ts";
import type { EventResult, StageResult, TournamentResults } from "../../../tournament/results.ts";
import type { Series as CountedSeries, StageRecord, TournamentEvent } from "../../../tournament/tournament.ts";
import { combined } from "../../../tournament/tournament-results.ts";
import { memoize } from "../../memoize.ts";
import { Pacer } from "../../pacer.ts";
import {
  bowlersOf,
  type EventState,
  type Rows,
  type Series,
  type Stage,
  type StageState,
  scoreAt,
  type TournamentState,
} from "../log/state.ts";

// A tournament's state, as the engine takes it. Only an event that has changed is worked out again.

export const countedRows: (series: Series) => Rows = memoize((series) => {
  const { lane, typed } = series;
  return Array.from({ length: Math.max(lane.length, typed.length) }, (_, row) => {
    const length = Math.max(lane[row]?.length ?? 0, typed[row]?.length ?? 0);
    const games = Array.from({ length }, (_, game) => scoreAt(series, row, game + 1));
    return games.slice(0, games.findLastIndex((score) => score !== null) + 1);
  });
});

const recordOf = memoize(({ field, series, meetings, rollOffs }: StageState): StageRecord => {
  const counted: CountedSeries[] = [];
  for (const ofEntry of series.values())
    for (const own of ofEntry) counted.push({ entry: own.entry, match: own.match, games: countedRows(own) });
  return { field, series: counted, meetings: meetings.values(), rollOffs };
});

/** A score changes neither of these, so the list outlasts it. */
const namedEntries = memoize((bowlers: TournamentState["bowlers"]) =>
  memoize((entries: EventState["entries"]) =>
    entries.values().map((entry) => {
      const { id, name, category, withdrewIn, refunded } = entry;
      return { id, name, category, withdrewIn, refunded, bowlers: bowlersOf({ bowlers }, entry) };
    }),
  ),
);

export function engineEventOf(state: TournamentState, { rules, entries, stages }: EventState): TournamentEvent {
  return { rules, entries: namedEntries(state.bowlers)(entries), stages: stages.map(recordOf) };
}

interface WorkedOut extends Pick<TournamentState, "rules" | "bowlers"> {
  readonly given: TournamentEvent;
  readonly result: EventResult;
}

const workedOut = new WeakMap<EventState, WorkedOut>();

function workOut(state: TournamentState, event: EventState): WorkedOut {
  const { rules, bowlers } = state;
  const known = workedOut.get(event);
  if (known?.rules === rules && known.bowlers === bowlers) return known;
  const given = engineEventOf(state, event);
  const fresh = { rules, bowlers, given, result: eventResults(given, rules) };
  workedOut.set(event, fresh);
  return fresh;
}

export const resultOfEvent = (state: TournamentState, event: EventState): EventResult => workOut(state, event).result;

export const resultOfStage = (state: TournamentState, { event, number }: Stage): StageResult =>
  resultOfEvent(state, event).stages[number - 1] as StageResult;

export const resultsOf: (state: TournamentState) => Promise<TournamentResults> = memoize(async (state) => {
  const events = await new Pacer().map(state.events, (event) => workOut(state, event));
  const given = events.map((event) => event.given);
  const results = events.map(({ result }) => result);
  return combined(given, results, state.rules);
});
