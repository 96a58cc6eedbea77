import { isDeepStrictEqual } from "node:util";
import type { WeekToPair } from "../../../league/schedule/schedule.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Id } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import { pairedAfresh } from "../commands/membership.ts";
import { freeOf, type TeamEvent } from "../commands/teams.ts";
import { inWeek } from "../log/edits.ts";
import { findWeek, type InForce, type LeagueState, rosterOnNight, type Week } from "../log/state.ts";
import { weekName } from "../reading/phrases.ts";
import { hasBegun, hasBowled, hasLaneGames, isPast } from "../reading/progress.ts";
import { teamsWithResults } from "../reading/slot-results.ts";
import { asItStands, type PairingEvent, pairingsFor } from "./pairing.ts";

// A night that is put off past others is bowled by the teams, and under the rules, of its new date.

export async function broughtUpToDate(league: LeagueAtHand, week: Week, date: string): Promise<PuttingOffEvent[]> {
  const { state } = league;
  const passed = state.weeks.findLast((other) => !other.isPostponed && other.date !== null && other.date <= date);
  if (!passed?.date || passed.number <= week.number || (week.date !== null && passed.date <= week.date)) return [];
  const isWhole = !hasBegun(state, week) && !hasLaneGames(week);
  const events: PuttingOffEvent[] = [];
  if (isWhole && !isDeepStrictEqual(settingsOf(week), settingsOf(passed)))
    events.push({ type: "settings-taken", week: week.id, from: passed.id });
  const teams = isWhole && !week.playoff ? teamsFor(week, passed) : [...week.rosters.keys()];
  events.push(...rostersSet(state, week, passed, teams, isWhole ? passed.lineupSize : week.lineupSize));

  const areSameTeams = teams.length === week.rosters.size && teams.every((team) => week.rosters.has(team));
  if (areSameTeams || !week.matches?.length) return events;
  const toPair = (other: Week): WeekToPair => (other.id === week.id ? pairedAfresh(other) : asItStands(other));
  return [...events, ...(await pairingsFor(league, league.stateAfter(events), toPair))];
}

type Settings = Pick<InForce, "rules" | "lineupSize" | "enteringAverages">;

const settingsOf = ({ rules, lineupSize, enteringAverages }: InForce): Settings => ({
  rules,
  lineupSize,
  enteringAverages,
});

/** A team that has left since keeps a place for what it has bowled ahead. */
const teamsFor = (week: Week, passed: Week): number[] => [
  ...new Set([...passed.rosters.keys(), ...teamsWithResults(week)]),
];

/** A team that has begun the night keeps its roster, and nobody on that can be another team's. */
function rostersSet(state: LeagueState, week: Week, passed: Week, teams: readonly number[], size: number): TeamEvent[] {
  const keeping = teams.filter((team) => hasBowled(week, team) || !passed.rosters.has(team));
  const taken = new Set(keeping.flatMap((team) => week.rosters.get(team) ?? []));
  const events: TeamEvent[] = [];
  for (const team of new Set([...week.rosters.keys(), ...teams])) {
    const set = { type: "roster-set", week: week.id, team } as const;
    if (!teams.includes(team)) events.push({ ...set, roster: null });
    if (!teams.includes(team) || keeping.includes(team)) continue;
    // Once the night that it passes is bowled, a roster that was set for a make-up is the later of the two.
    const holder = isPast(state, passed) && week.makeUpRosters.has(team) ? week : passed;
    const was = week.rosters.get(team);
    const roster = freeOf(rosterOnNight(holder, team), taken, Math.min(was?.length ?? size, size));
    for (const member of roster) taken.add(member);
    if (!isDeepStrictEqual(roster, was) || week.makeUpRosters.has(team)) events.push({ ...set, roster });
  }
  return events;
}

export type PuttingOffEvent = EventOf<typeof puttingOffEvents> | PairingEvent | TeamEvent;

export const puttingOffEvents = [
  leagueEvent(
    "settings-taken",
    { week: Id, from: Id },
    {
      apply: (state, { week, from }) => inWeek(state, week, () => settingsOf(findWeek(state, from))),
      sentence: ({ week, from }, { before }) =>
        `${weekName(before, week)} took the rules, lineup size and entering averages of week ${findWeek(before, from).number}`,
    },
  ),
];
