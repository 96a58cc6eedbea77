import { sum } from "../../../competition/numbers.ts";
import { groupBy } from "../../../files/group-by.ts";
import { checkLock } from "../../../league/checks.ts";
import { LeagueError } from "../../../league/index.ts";
import { inOrderOfWeeks, weekOfStart } from "../../../league/league-sheet.ts";
import type { NewLeague } from "../../../protocol/schemas/league/leagues.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import { adjustPoints } from "../commands/adjustments.ts";
import type { LeagueAtHand } from "../commands/command.ts";
import { averagesListed } from "../commands/entering-averages.ts";
import { changeGroups } from "../commands/groups.ts";
import { rulesChanged } from "../commands/settings.ts";
import { startEntered } from "../commands/starting-figures.ts";
import { teamWithIds } from "../commands/teams.ts";
import type { LeagueEvent } from "../log/events.ts";
import { type LeagueState, type Roster, rosterOf, weekNumbered } from "../log/state.ts";
import { teamIdsByName } from "../reading/names.ts";

// The events for what a new league is told of its season, besides its teams and scores.

export async function factsOf(league: LeagueAtHand, given: NewLeague): Promise<LeagueEvent[]> {
  const { draft, state } = league;
  const entering = given.bowlers?.filter(({ enteringAverage }) => enteringAverage !== null) ?? [];
  const events: LeagueEvent[] = await averagesListed(draft, state, [
    ...entering,
    ...inOrderOfWeeks(given.averageChanges),
  ]);
  for (const event of await otherRosters(draft, state, given)) events.push(event);
  if (given.start) events.push(await startEntered(draft, state, { ...given.start, week: weekOfStart(given) }));
  for (const change of inOrderOfWeeks(given.ruleChanges)) events.push(rulesChanged(state, change));
  for (const week of given.playoffWeeks ?? [])
    events.push({ type: "playoff-set", week: weekNumbered(state, week).id, playoff: true });
  for (const { week, date, postponed } of given.dates ?? [])
    if (postponed && date && week <= given.weeks)
      events.push({ type: "week-postponed", week: weekNumbered(state, week).id, date });

  const idOf = teamIdsByName(state.teams, "has a division");
  const divisions = given.divisions?.map(({ team, division }) => ({ team: idOf(team), division }));
  const { categories } = given;
  if (divisions?.length || categories?.length) events.push(...(await changeGroups(league, { divisions, categories })));
  return [...events, ...adjustmentsOf(league, given), ...(await locksOf(draft, state, given))];
}

/** A team has one adjustment a week, so several are added up. */
function adjustmentsOf(league: LeagueAtHand, { adjustments = [] }: NewLeague): LeagueEvent[] {
  const idOf = teamIdsByName(league.state.teams, "has an adjustment");
  return groupBy(adjustments, ({ week, team }) => `${week} ${idOf(team)}`).flatMap((alike) => {
    const [{ week, team }] = alike;
    return adjustPoints(league, week, idOf(team), {
      points: sum(alike.map(({ points }) => points)),
      lost: sum(alike.map(({ lost = 0 }) => lost)),
      note: alike.map(({ note }) => note).join("; "),
    });
  });
}

async function locksOf(draft: Draft, state: LeagueState, { locks = [] }: NewLeague): Promise<LeagueEvent[]> {
  const byWeek = new Map<number, { bowlerId: number; average: number; handicap: number }[]>();
  for (const lock of locks) {
    checkLock(lock);
    const { week, bowler, average, handicap } = lock;
    const held = byWeek.get(week) ?? [];
    held.push({ bowlerId: await bowlerIdFor(draft, bowler), average, handicap });
    byWeek.set(week, held);
  }
  return Array.from(byWeek, ([week, held]) => ({
    type: "week-locked",
    week: weekNumbered(state, week).id,
    locks: held,
  }));
}

/** A league is created with its latest rosters. These events put in those of other weeks. */
async function otherRosters(draft: Draft, state: LeagueState, given: NewLeague): Promise<LeagueEvent[]> {
  const idOf = teamIdsByName(state.teams, "has a roster");
  const events: LeagueEvent[] = [];
  for (const { id: team, name } of state.teams) {
    const spans = inOrderOfWeeks(given.otherRosters?.filter((span) => idOf(span.team) === team));
    let isInLeague = true;
    const setFrom = (week: number, roster: Roster | null): void => {
      const fromWeek = state.weeks[week - 1]?.id ?? null;
      if (roster && isInLeague) events.push({ type: "team-changed", team, name, roster, fromWeek });
      else if (fromWeek && roster) events.push({ type: "team-added", team, name, roster, fromWeek });
      else if (fromWeek) events.push({ type: "team-dropped", team, fromWeek });
      isInLeague = roster !== null;
    };
    for (const [index, { fromWeek, toWeek, roster }] of spans.entries()) {
      const next = spans[index + 1];
      const runsBackwards = toWeek !== undefined && toWeek < fromWeek;
      const overlaps = next !== undefined && (toWeek === undefined || next.fromWeek <= toWeek);
      if (runsBackwards || overlaps)
        throw new LeagueError("invalid-lineup", `The weeks of the other rosters of ${name} overlap, or run backwards.`);
      setFrom(fromWeek, roster && (await teamWithIds(draft, { name, roster })).roster);
      if (toWeek !== undefined && next?.fromWeek !== toWeek + 1) setFrom(toWeek + 1, rosterOf(state, team));
    }
  }
  return events;
}
