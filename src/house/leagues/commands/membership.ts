import { nameKey } from "../../../files/names.ts";
import { LeagueError } from "../../../league/index.ts";
import { MAX_TEAMS, type WeekToPair } from "../../../league/schedule/schedule.ts";
import type { NewTeam } from "../../../protocol/schemas/league/seasons.ts";
import { HouseError } from "../../errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { withValue } from "../../ledger/maps.ts";
import { Id, OrNull } from "../../ledger/stored.ts";
import { fromWeekOn, withBowlers } from "../log/edits.ts";
import { PostponedWeeks, TeamFields } from "../log/shapes.ts";
import { findTeam, type LeagueState, pairingOf, type Week, weekNumbered } from "../log/state.ts";
import { rosterInWords, since } from "../reading/phrases.ts";
import {
  firstNightToCome,
  isPast,
  matchesBegunIn,
  nightsFrom,
  stretchOf,
  wholeNightsFrom,
} from "../reading/progress.ts";
import { teamsWithResults } from "../reading/slot-results.ts";
import type { PairingEvent } from "../schedule/pairing.ts";
import { asItStands, pairingsFor } from "../schedule/pairing.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";
import type { AverageEvent } from "./entering-averages.ts";
import { averagesEntered } from "./entering-averages.ts";
import { checkAmongOthers, checkNobodyIsShared, teamWithIds, withVacancies } from "./teams.ts";

// Teams that join a season, and teams that leave it.

/** A team that was dropped comes back, with its points, if it is added under its old name. */
export async function addTeam(league: LeagueAtHand, given: NewTeam): Promise<MembershipEvent[]> {
  const { draft, state } = league;
  const first = firstWeekOf(state, given.fromWeek);
  const { name, roster } = await teamWithIds(draft, given);
  const team = { name, roster: withVacancies(roster, first.lineupSize) };
  const dropped = state.teams.find((old) => !state.rosters.has(old.id) && nameKey(old.name) === nameKey(name));
  const id = dropped?.id ?? state.teams.length + 1;
  if (id > MAX_TEAMS) throw new LeagueError("invalid-schedule", `A league has at most ${MAX_TEAMS} teams.`);
  checkAmongOthers(state, id, team);
  const nights = wholeNightsFrom(state, first);
  checkNobodyIsShared(state, nights, id, team);

  const added = { type: "team-added", team: id, ...team, ...stretchOf(state, nights) } as const;
  const averages = await averagesEntered(draft, state, given.bowlers);
  return [added, ...averages, ...(await rescheduled(league, added, nights))];
}

/** The team keeps its place in the standings, and its opponents keep their points. */
export async function dropTeam(
  league: LeagueAtHand,
  id: number,
  fromWeek: number | undefined,
): Promise<MembershipEvent[]> {
  const { state } = league;
  const { name } = findTeam(state, id);
  const first = firstWeekOf(state, fromWeek);
  // In a postponed night it keeps a match for which it has scores, and a place that the night cannot do without.
  const isKept = (week: Week): boolean =>
    week.number < first.number && (teamsWithResults(week).has(id) || !week.rosters.has(id) || week.rosters.size <= 2);
  const nights = nightsFrom(state, first).filter((week) => !isKept(week));
  const leaves = nights.filter(({ rosters }) => rosters.has(id));
  if (leaves.length === 0)
    throw new LeagueError("invalid-schedule", `${name} is not in the league from week ${first.number} on.`);
  const bowled = leaves.findLast((week) => teamsWithResults(week).has(id));
  if (bowled) {
    const advice = "Drop it from a later week, or take those out first.";
    throw new HouseError("week-begun", `${name} has scores or games in week ${bowled.number}. ${advice}`);
  }
  if (leaves.some(({ rosters }) => rosters.size <= 2))
    throw new LeagueError("invalid-schedule", `A league needs two teams. Add another before dropping ${name}.`);

  const dropped = { type: "team-dropped", team: id, ...stretchOf(state, nights) } as const;
  return [dropped, ...(await rescheduled(league, dropped, nights))];
}

function firstWeekOf(state: LeagueState, wanted: number | undefined): Week {
  const first = wanted === undefined ? firstNightToCome(state) : weekNumbered(state, wanted);
  if (!first) throw new LeagueError("invalid-schedule", "Every week has been bowled. Add a week first.");
  return first;
}

type Move = EventOf<typeof membershipEvents, "team-added" | "team-dropped">;

function rescheduled(league: LeagueAtHand, move: Move, nights: readonly Week[]): Promise<MembershipEvent[]> {
  const before = league.state;
  const state = league.stateAfter([move]);
  const toPair = (week: Week): WeekToPair => {
    // A position round is drawn from whoever is then in the league, and a cancelled week stays so.
    if (!nights.some(({ id }) => id === week.id) || !week.matches?.length) return asItStands(week);
    if (!week.playoff && !isPast(before, before.weeks[week.number - 1] as Week)) return pairedAfresh(week);
    if (move.type === "team-dropped") return withoutTeam(week, move.team);
    return week.playoff ? asItStands(week) : withTeam(week, move.team);
  };
  return pairingsFor(league, state, toPair);
}

/** Only a match that both its teams have bowled ahead stands. */
export function pairedAfresh(week: Week): WeekToPair {
  const settled = matchesBegunIn(week).map(pairingOf);
  const placed = new Set(settled.flatMap(({ teams }) => teams));
  return { settled, unpaired: [...week.rosters.keys()].filter((team) => !placed.has(team)) };
}

/** In a week that has been bowled, the team meets one that sat out its bye, or has a bye to make up. */
function withTeam(week: Week, team: number): WeekToPair {
  const { settled } = asItStands(week);
  if (settled.some(({ teams }) => teams.includes(team))) return asItStands(week);
  const bowled = teamsWithResults(week);
  const idle = settled.find(({ teams }) => teams.length === 1 && !teams.some((id) => bowled.has(id)));
  return { settled: settled.filter((match) => match !== idle), unpaired: [...(idle?.teams ?? []), team] };
}

/** In a playoff, or a week that has been bowled, the team's opponent is left with a bye. */
function withoutTeam(week: Week, team: number): WeekToPair {
  const left = asItStands(week).settled.map(({ lane, teams }) => ({ lane, teams: teams.filter((id) => id !== team) }));
  return { settled: left.filter(({ teams }) => teams.length > 0), unpaired: [] };
}

type MembershipEvent = EventOf<typeof membershipEvents> | PairingEvent | AverageEvent;

export const membershipEvents = [
  /** A team that was dropped comes back under its old id. Neither of these changes a week's pairings. */
  leagueEvent(
    "team-added",
    { team: Id, ...TeamFields, fromWeek: OrNull(Id), postponed: PostponedWeeks },
    {
      apply(state, { team: id, name, roster, fromWeek, postponed }) {
        const teams = [...state.teams.filter((team) => team.id !== id), { id, name }].sort((a, b) => a.id - b.id);
        return fromWeekOn(
          { ...withBowlers(state, roster), teams },
          fromWeek,
          "rosters",
          (rosters) => withValue(rosters, id, roster),
          postponed,
        );
      },
      sentence: ({ name, roster, fromWeek, postponed }, step) =>
        `${name} joined with ${rosterInWords(step, roster)}${since(step.before, fromWeek, postponed)}`,
    },
  ),
  leagueEvent(
    "team-dropped",
    { team: Id, fromWeek: OrNull(Id), postponed: PostponedWeeks },
    {
      apply: (state, { team, fromWeek, postponed }) =>
        fromWeekOn(state, fromWeek, "rosters", (rosters) => withValue(rosters, team, undefined), postponed),
      sentence: ({ team, fromWeek, postponed }, { before }) =>
        `${findTeam(before, team).name} was dropped${since(before, fromWeek, postponed)}`,
    },
  ),
];
