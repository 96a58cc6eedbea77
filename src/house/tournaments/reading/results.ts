import { eventResults } from "../../../tournament/event.ts";
import type { EventResult, StageResult, TournamentResults } from "../../../tournament/results.ts";
import type { StageRecord, TournamentEvent } from "../../../tournament/tournament.ts";
import { combined } from "../../../tournament/tournament-results.ts";
import type { Source } from "../../ledger/log.ts";
import { projection } from "../../ledger/projection.ts";
import { type Holder, handicapIn, holdersOf } from "../lanes/holders.ts";
import {
  bowlersOf,
  type EventState,
  findStage,
  type LaneGame,
  type RollOff,
  type Rows,
  type Series,
  type Stage,
  type StageState,
  scoreAt,
  type TournamentSnapshot,
  type TournamentState,
  upToLastScore,
} from "../log/state.ts";

// A tournament's state as the engine takes it, and what the engine makes of it.

export function countedRows(series: Series): Rows {
  const { lane, typed } = series;
  return Array.from({ length: Math.max(lane.length, typed.length) }, (_, row) => {
    const length = Math.max(lane[row]?.length ?? 0, typed[row]?.length ?? 0);
    return upToLastScore(Array.from({ length }, (_, game) => scoreAt(series, row, game + 1)));
  });
}

/** A stage's roll-offs with the scores that count. One on the lanes has none until all have finished it. */
export function rollOffsOf(state: TournamentState, { rollOffs }: StageState): RollOff[] {
  const scored = rollOffs.map((own) => {
    const game = own.gameId && state.games.get(own.gameId);
    return game ? { ...own, scores: scoresOfRollOff(state, game) } : own;
  });
  return scored.filter(({ gameId, scores }) => gameId !== null || scores.length > 0);
}

function scoresOfRollOff(state: TournamentState, game: LaneGame): RollOff["scores"] {
  const totals = new Map<number, number>();
  for (const { entry, row, score } of game.lines) {
    if (score === null) return [];
    const holder = holdersOf(state, findStage(state, game), entry)[row] as Holder;
    totals.set(entry, (totals.get(entry) ?? 0) + (score === "absent" ? 0 : score + handicapIn(game, holder)));
  }
  return Array.from(totals, ([entry, score]) => ({ entry, score }));
}

function recordOf(state: TournamentState, stage: StageState): StageRecord {
  const { field, series, meetings, acceptedFlags } = stage;
  const all = series.values().flat();
  const counted = all.map((own) => ({ entry: own.entry, match: own.match, games: countedRows(own) }));
  return { field, series: counted, meetings: meetings.values(), rollOffs: rollOffsOf(state, stage), acceptedFlags };
}

export function engineEventOf(state: TournamentState, event: EventState): TournamentEvent {
  const entries = event.entries.values().map((entry) => {
    const { id, name, category, withdrewIn, refunded } = entry;
    return { id, name, category, withdrewIn, refunded, bowlers: bowlersOf(state, entry) };
  });
  return { rules: event.rules, entries, stages: event.stages.map((stage) => recordOf(state, stage)) };
}

export const resultOfEvent = (state: TournamentState, event: EventState): EventResult =>
  eventResults(engineEventOf(state, event), state.rules);

export const resultOfStage = (state: TournamentState, { event, number }: Stage): StageResult =>
  resultOfEvent(state, event).stages[number - 1] as StageResult;

/** Its events are in the order of the state's, and then come its lists. */
export function resultsOfState(state: TournamentState): TournamentResults {
  const given = state.events.map((event) => engineEventOf(state, event));
  const results = given.map((event) => eventResults(event, state.rules));
  return combined(given, results, state.rules);
}

export const resultsOf = projection("tournament results", (_source: Source, { state }: TournamentSnapshot) =>
  resultsOfState(state),
);
