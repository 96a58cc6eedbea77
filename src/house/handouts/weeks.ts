import { setImmediate as nextTurn } from "node:timers/promises";
import type { MatchResult, TeamResult } from "../../league/index.ts";
import { Season } from "../../league/season.ts";
import type { ScoredLine } from "../../league/team-night.ts";
import { type CountedScore, kindOf } from "../../reports/marks.ts";
import type { LeagueSnapshot, LeagueState, Week } from "../leagues/log/state.ts";
import { latestWeekOf } from "../leagues/reading/progress.ts";
import { scorebookOf } from "../leagues/reading/season.ts";
import type { Source } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";

export interface PlayedWeek {
  readonly week: Week;
  readonly teams: readonly TeamResult<number>[];
}

/** It takes a look at every night, and each team's and bowler's page asks for it. */
export const sharedLatestWeek = projection("league-latest-week", (_: Source, { state }: LeagueSnapshot) =>
  latestWeekOf(state),
);

/** The weeks that the sheet counts, one at a time. */
export async function* playedWeeks(state: LeagueState): AsyncGenerator<PlayedWeek> {
  const season = new Season(state.start);
  const { weekOf } = scorebookOf(state);
  for (const week of state.weeks.slice(0, latestWeekOf(state))) {
    yield { week, teams: teamsIn(season.play(weekOf(week))) };
    await nextTurn();
  }
}

export const teamsIn = (matches: readonly MatchResult<number>[]): TeamResult<number>[] =>
  matches.flatMap(({ teams }) => teams);

export function nightOf({ number, date, playoff }: Week): { week: number; date: string | null; playoff: boolean } {
  return { week: number, date, playoff };
}

/** One bowler's games. A bowler who changed slots has several lines, and each game is on one of them. */
export function scoresOn(lines: readonly ScoredLine<number>[]): (CountedScore | null)[] {
  const scores: (CountedScore | null)[] = [];
  for (const { games, counted } of lines) {
    for (const [game, score] of games.entries()) {
      const own = score === null ? null : { kind: kindOf(score), pins: counted[game] as number };
      const other = scores[game] ?? null;
      scores[game] = own && (!other || other.kind === "absent") ? own : other;
    }
  }
  return scores;
}

/** The team that each bowler last belonged to, up to the sheet's week. It may have been dropped since. */
export function lastTeamsOf(state: LeagueState, latestWeek: number): Map<number, number> {
  const teamOf = new Map<number, number>();
  const soFar = state.weeks.slice(0, Math.max(1, latestWeek));
  for (const rosters of new Set(soFar.map((week) => week.rosters)))
    for (const [team, roster] of rosters) for (const id of roster) if (id !== null) teamOf.set(id, team);
  return teamOf;
}
