import { isDeepStrictEqual } from "node:util";
import type { LaterResult, SeasonChange } from "../../../protocol/schemas/league/seasons.ts";
import { findTeam, type LeagueState } from "../log/state.ts";
import { scorebookOf, seasonBefore } from "../reading/season.ts";

// What a change to a league comes to, so that a secretary can see it before it is saved.

type ShownWeek = SeasonChange["weeks"][number]["after"];

/** The weeks that are new or gone, or that have another number, date or matches. */
export function weeksChanged(was: LeagueState, now: LeagueState): SeasonChange["weeks"] {
  const removed = was.weeks.filter(({ id }) => !now.weeks.some((week) => week.id === id));
  const changes = [...removed, ...now.weeks].map(({ id }) => ({
    before: shownWeekOf(was, id),
    after: shownWeekOf(now, id),
  }));
  return changes.filter(({ before, after }) => !isDeepStrictEqual(before, after));
}

function shownWeekOf(state: LeagueState, id: number): ShownWeek {
  const week = state.weeks.find((week) => week.id === id);
  if (!week) return null;
  const matches = week.matches?.map(({ lane, teams }) => ({
    lane,
    teams: teams.map((team) => findTeam(state, team).name),
  }));
  return { week: week.number, date: week.date, matches: matches ?? null };
}

/** The results of other weeks that differ once one week's scores have changed. */
export async function resultsChanged(was: LeagueState, now: LeagueState, typedWeek: number): Promise<LaterResult[]> {
  const before = await resultsIn(was);
  const changed: LaterResult[] = [];
  for (const [key, { week, teamId, outcome }] of await resultsIn(now)) {
    const old = before.get(key)?.outcome;
    if (week === typedWeek || !old || isDeepStrictEqual(old, outcome)) continue;
    changed.push({ week, teamId, team: findTeam(now, teamId).name, before: old, after: outcome });
  }
  return changed.sort((a, b) => a.week - b.week);
}

type Results = Map<string, { week: number; teamId: number; outcome: LaterResult["after"] }>;

async function resultsIn(state: LeagueState): Promise<Results> {
  const results: Results = new Map();
  for (const { week, teams } of (await seasonBefore(scorebookOf(state), state.weeks.length + 1)).totals) {
    for (const { team, points, series } of teams)
      results.set(`${week} ${team}`, { week, teamId: team, outcome: { points, pins: series } });
  }
  return results;
}
