import { isDeepStrictEqual } from "node:util";
import { LeagueError, type Pairing } from "../../../league/index.ts";
import type { WeekChange } from "../../../protocol/schemas/leagues.ts";
import { HouseError } from "../../errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import { Flag, Id, Optional } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import { lockWeek } from "../commands/locks.ts";
import { countedTwice } from "../commands/starting-figures.ts";
import { inWeek } from "../log/edits.ts";
import type { LeagueEvent } from "../log/events.ts";
import { ScheduleFields } from "../log/shapes.ts";
import {
  findTeam,
  findWeek,
  type LeagueState,
  matchesIn,
  pairingOf,
  type ScheduledMatch,
  type Week,
  weekNumbered,
} from "../log/state.ts";
import { changeOf, dayInWords, listed, matchesInWords, weekName } from "../reading/phrases.ts";
import { matchesBegunIn } from "../reading/progress.ts";
import { pairingsAfter, scorebookOf, seasonBefore } from "../reading/season.ts";

export function changeWeek({ state }: LeagueAtHand, number: number, change: WeekChange): LeagueEvent[] {
  const week = weekNumbered(state, number);
  return [...rescheduling(state, week, change), ...playoffSetting(week, change), ...locking(state, week, change)];
}

function rescheduling(state: LeagueState, week: Week, change: WeekChange): LeagueEvent[] {
  const scheduled = week.matches?.map(pairingOf) ?? null;
  const { date = week.date, pairings = scheduled } = change;
  if (date === week.date && pairings === scheduled) return [];
  if (week.number <= state.start.week && pairings?.length !== 0) throw countedTwice(week.number);
  checkBowledStands(state, week, pairings);
  checkPairings(pairings ?? [], new Set(week.rosters.keys()));
  return [{ type: "week-scheduled", week: week.id, date, pairings }];
}

function playoffSetting(week: Week, { playoff = week.playoff }: WeekChange): LeagueEvent[] {
  return playoff === week.playoff ? [] : [{ type: "playoff-set", week: week.id, playoff }];
}

function locking(state: LeagueState, week: Week, { locked }: WeekChange): LeagueEvent[] {
  if (locked === undefined || locked === (week.lock !== null)) return [];
  return [locked ? lockWeek(state, week) : { type: "week-locked", week: week.id, locks: null }];
}

/** Fixes a position round by the standings as they are now. */
export async function drawWeek(draft: Draft, state: LeagueState, week: Week): Promise<LeagueEvent[]> {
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

export const weekEvents = [
  /** A match whose teams stay the same keeps its id and its games. */
  leagueEvent(
    "week-scheduled",
    { week: Id, ...ScheduleFields, drawn: Optional(Flag) },
    {
      apply(state, { week, date, pairings, drawn = false }) {
        let { lastMatchId } = state;
        const before = matchesIn(findWeek(state, week));
        const matchFor = ({ lane, teams }: Pairing): ScheduledMatch => {
          const kept = before.find((match) => isDeepStrictEqual(match.teams, teams));
          return kept ? { ...kept, lane } : { id: ++lastMatchId, lane, teams, games: [] };
        };
        const matches = pairings?.map(matchFor) ?? null;
        return inWeek({ ...state, lastMatchId }, week, () => ({ date, matches, isDrawn: drawn }));
      },
      sentence({ week: id }, { before, after }) {
        const [was, now] = [findWeek(before, id), findWeek(after, id)];
        const matches = matchesInWords(after, now);
        const changes = changeOf("the date", dayInWords(was.date), dayInWords(now.date));
        if (!was.matches && now.matches) changes.push(`the matches were drawn as ${matches}`);
        else changes.push(...changeOf("the matches", matchesInWords(after, was), matches));
        return `${weekName(before, id)}: ${listed(changes, "saved as it was")}`;
      },
    },
  ),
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
