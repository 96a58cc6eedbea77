import { isDeepStrictEqual } from "node:util";
import { LeagueError, type Pairing } from "../../../league/index.ts";
import type { WeekChange } from "../../../protocol/schemas/league/leagues.ts";
import { HouseError } from "../../errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Flag, Id } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import type { LockEvent } from "../commands/locks.ts";
import { lockWeek } from "../commands/locks.ts";
import { countedTwice } from "../commands/starting-figures.ts";
import { inWeek } from "../log/edits.ts";
import { findTeam, type LeagueState, pairingsOf, type Week, weekNumbered } from "../log/state.ts";
import { weekName } from "../reading/phrases.ts";
import { isCarriedIn, matchesBegunIn } from "../reading/progress.ts";
import { pairingsAfter, scorebookOf, seasonBefore } from "../reading/season.ts";
import { type PairingEvent, redated } from "./pairing.ts";

export function changeWeek({ state }: LeagueAtHand, number: number, change: WeekChange): WeekEvent[] {
  const week = weekNumbered(state, number);
  return [...rescheduling(state, week, change), ...playoffSetting(week, change), ...locking(state, week, change)];
}

function rescheduling(state: LeagueState, week: Week, change: WeekChange): WeekEvent[] {
  const scheduled = pairingsOf(week);
  const { date = week.date, pairings = scheduled } = change;
  if (date === week.date && pairings === scheduled) return [];
  if (isCarriedIn(state, week) && pairings?.length !== 0) throw countedTwice(week.number);
  if (isDeepStrictEqual(pairings, scheduled)) return [redated(week, date)];
  checkBowledStands(state, week, pairings);
  checkPairings(pairings ?? [], new Set(week.rosters.keys()));
  return [{ type: "week-scheduled", week: week.id, date, pairings }];
}

function playoffSetting(week: Week, { playoff = week.playoff }: WeekChange): WeekEvent[] {
  return playoff === week.playoff ? [] : [{ type: "playoff-set", week: week.id, playoff }];
}

function locking(state: LeagueState, week: Week, { locked }: WeekChange): WeekEvent[] {
  if (locked === undefined || locked === (week.lock !== null)) return [];
  return [locked ? lockWeek(state, week) : { type: "week-locked", week: week.id, locks: null }];
}

/** Fixes a position round by the standings as they are now. */
export async function drawWeek(draft: Draft, state: LeagueState, week: Week): Promise<PairingEvent[]> {
  if (week.matches) return [];
  const draw = async (): Promise<Pairing[]> =>
    pairingsAfter(await seasonBefore(scorebookOf(state), week.number), state, week);
  // No ball waits for the standings, unless the league changes while they are worked out.
  const early = await draft.outsideLock("standings", async () => ({ state, pairings: await draw() }));
  const pairings = isDeepStrictEqual(early.state, state) ? early.pairings : await draw();
  return [{ type: "week-scheduled", week: week.id, date: week.date, pairings, drawn: true }];
}

export function checkPairings(pairings: readonly Pairing[], teamIds: ReadonlySet<number>): void {
  const lanes = pairings.map(({ lane }) => lane);
  if (lanes.some((lane) => lane % 2 === 0) || new Set(lanes).size < lanes.length)
    throw new LeagueError("invalid-schedule", "Each match needs a pair of its own, named by its odd lane.");
  const teams = pairings.flatMap((pairing) => pairing.teams);
  if (teams.some((team) => !teamIds.has(team)) || new Set(teams).size < teams.length)
    throw new LeagueError("invalid-schedule", `Each of the league's ${teamIds.size} teams bowls at most once a week.`);
}

/** A match that has begun keeps its teams, and a team that has pre-bowled keeps a place. */
function checkBowledStands(state: LeagueState, week: Week, wanted: readonly Pairing[] | null): void {
  const refusal = (teams: readonly number[], reason: string): HouseError => {
    const names = teams.map((team) => findTeam(state, team).name).join(" and ");
    return new HouseError("week-begun", `In week ${week.number} ${names} ${reason}.`);
  };
  for (const { teams } of matchesBegunIn(week)) {
    const stays = wanted?.some((pairing) => isDeepStrictEqual(pairing.teams, teams));
    if (!stays) throw refusal(teams, "have begun, so their match stands");
  }
  for (const team of week.typed.keys())
    if (wanted?.every(({ teams }) => !teams.includes(team))) throw refusal([team], "has scores, so it needs a place");
}

type WeekEvent = EventOf<typeof weekEvents> | PairingEvent | LockEvent;

export const weekEvents = [
  leagueEvent(
    "playoff-set",
    { week: Id, playoff: Flag },
    {
      apply: (state, { week, playoff }) => inWeek(state, week, () => ({ playoff })),
      sentence: ({ week, playoff }, { before }) =>
        `${weekName(before, week)} became ${playoff ? "a playoff, for no season points" : "a week of the season again"}`,
    },
  ),
];
