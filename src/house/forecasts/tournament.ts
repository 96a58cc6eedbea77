import { DEFAULT_AVERAGE, hasModel } from "../../bowling/forecast/bowler.ts";
import { sum } from "../../competition/numbers.ts";
import { known, oneGame, together } from "../../competition/simulation.ts";
import type { TournamentForecast } from "../../protocol/schemas/forecasts.ts";
import { highestScore } from "../../tournament/checks.ts";
import type { Chaser, CutChance, CutRace } from "../../tournament/cut-race.ts";
import { handicapsOf } from "../../tournament/entrants.ts";
import type { EventResult, RatedBowler, StageResult, StageRow } from "../../tournament/results.ts";
import type { Source } from "../ledger/log.ts";
import {
  findEntry,
  findStage,
  type Stage,
  type TournamentSnapshot,
  type TournamentState,
} from "../tournaments/log/state.ts";
import { countedRows, resultsOf } from "../tournaments/reading/results.ts";

/** The race for the cut in each qualifying that is under way. `run` simulates one on another thread. */
export async function tournamentForecast(
  source: Source,
  tournament: TournamentSnapshot,
  run: (race: CutRace) => Promise<CutChance[]>,
): Promise<TournamentForecast> {
  const { state } = tournament;
  if (!hasModel(state.rules.discipline)) return { cuts: [] };
  const results = await resultsOf(source, tournament);
  const cuts: TournamentForecast["cuts"][number][] = [];
  for (const [at, event] of state.events.entries()) {
    const result = results.events[at] as EventResult;
    for (const [index, { kind, cut, name }] of event.rules.stages.entries()) {
      const stage = findStage(state, { event: event.id, stage: index + 1 });
      const { status, standings } = result.stages[index] as StageResult;
      if (kind !== "qualifying" || cut === null || status !== "bowling" || event.stages[index + 1]?.field) continue;

      const bowlers = new Map(result.entries.map(({ id, bowlers }) => [id, bowlers]));
      const rows = standings.filter(({ withdrawn }) => !withdrawn);
      const chasers = rows.map((row) => chaserOf(state, stage, row, bowlers.get(row.id) as readonly RatedBowler[]));
      const chances = await run({ cut, chasers });
      const entries = rows.map(({ id, entry }, place) => ({ id, name: entry, ...(chances[place] as CutChance) }));
      cuts.push({ eventId: event.id, stage: index + 1, name: `${event.rules.name}, ${name}`, cut, entries });
    }
  }
  return { cuts };
}

function chaserOf(state: TournamentState, stage: Stage, row: StageRow, bowlers: readonly RatedBowler[]): Chaser {
  const handicaps = handicapsOf(bowlers, stage.rules.baker);
  const own = bowlers.map(({ average }) => average ?? DEFAULT_AVERAGE);
  const averages = stage.rules.baker ? [sum(own) / own.length] : own;
  const series = stage.series.get(row.id)?.[0];
  const bowled = series ? countedRows(series) : [];
  const toBowl = averages.flatMap((average, line) => {
    const finished = bowled[line]?.filter((score) => score !== null) ?? [];
    return Array.from({ length: stage.rules.games - finished.length }, () => ({
      average,
      handicap: handicaps[line] as number,
    }));
  });
  return {
    id: row.id,
    party: findEntry(state, row.id).entry.bowlerIds.toSorted().join(),
    pins: together([known(row.total), ...toBowl.map(({ average, handicap }) => oneGame(average + handicap))]),
    gamesLeft: toBowl.length / averages.length,
    least: row.total,
    most: row.total + sum(toBowl.map(({ handicap }) => highestScore(state.rules) + handicap)),
  };
}
