import { isDeepStrictEqual } from "node:util";
import { nameKey } from "../../../files/names.ts";
import { LeagueError } from "../../../league/index.ts";
import type { Team as NamedTeam, TeamChange } from "../../../protocol/schemas/leagues.ts";
import type { LineupSize } from "../../../protocol/schemas/seasons.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import {
  findTeam,
  type LeagueSnapshot,
  type LeagueState,
  latestRosterOf,
  type Roster,
  rosterOf,
  type Week,
  weekNumbered,
} from "../log/state.ts";
import { firstWeekFor, latestWeekOf, teamSharing } from "../reading/progress.ts";
import { applyToLeague } from "./change.ts";
import { averagesEntered } from "./entering-averages.ts";

export interface TeamWithIds {
  readonly name: string;
  readonly roster: Roster;
}

/** A name holds for the whole season, and a roster from a week on. The weeks before keep theirs. */
export async function changeTeam(
  draft: Draft,
  league: LeagueSnapshot,
  id: number,
  change: TeamChange,
): Promise<LeagueSnapshot> {
  const { state } = league;
  const { name } = findTeam(state, id);
  const team = await teamWithIds(draft, change);
  const isDropped = !state.rosters.has(id);
  checkAmongOthers(state, id, isDropped ? { ...team, roster: [] } : team);
  const fromWeek = firstWeekOfRoster(state, id, team, change.fromWeek);
  if (isDropped && fromWeek === null && !isDeepStrictEqual(team.roster, latestRosterOf(state, id)))
    throw new LeagueError("invalid-lineup", `${name} has been dropped. Add it again to give it a new roster.`);
  const averages = await averagesEntered(draft, state, change.bowlers);
  return applyToLeague(draft, league, [{ type: "team-changed", team: id, ...team, fromWeek }, ...averages]);
}

/** Sets how many of a team bowl each game. A roster that is shorter gains vacancies. */
export function sizeLineup(
  draft: Draft,
  league: LeagueSnapshot,
  { size, fromWeek }: LineupSize,
): Promise<LeagueSnapshot> {
  const { state } = league;
  const first = fromWeek === undefined ? state.weeks[latestWeekOf(state)] : weekNumbered(state, fromWeek);
  return applyToLeague(draft, league, [{ type: "lineup-sized", size, fromWeek: first?.id ?? null }]);
}

export function checkAmongOthers(state: LeagueState, id: number, team: TeamWithIds): void {
  const others = state.teams.filter((other) => other.id !== id);
  checkTeams([...others.map((other) => ({ name: other.name, roster: rosterOf(state, other.id) })), team]);
}

/** The id of the week, or null if no week's roster changes. */
function firstWeekOfRoster(
  state: LeagueState,
  id: number,
  team: TeamWithIds,
  wanted: number | undefined,
): number | null {
  const { roster } = team;
  if (wanted === undefined) {
    const isOnlyRenamed = isDeepStrictEqual(roster, latestRosterOf(state, id));
    return isOnlyRenamed ? null : (firstWeekFor(state, id, roster)?.id ?? null);
  }
  const first = weekNumbered(state, wanted);
  const weeks = state.weeks.slice(wanted - 1).filter(({ rosters }) => rosters.has(id));
  checkNobodyIsShared(state, weeks, id, team);
  return first.id;
}

export function checkNobodyIsShared(
  state: LeagueState,
  weeks: readonly Week[],
  id: number,
  { name, roster }: TeamWithIds,
): void {
  for (const week of weeks) {
    const other = teamSharing(week, id, roster);
    if (other === undefined) continue;
    const reason = `In week ${week.number} a bowler of ${name} is on the roster of ${findTeam(state, other).name}.`;
    throw new LeagueError("invalid-lineup", `${reason} Change that roster first, or choose a later week.`);
  }
}

export async function teamWithIds(draft: Draft, { name, roster }: NamedTeam): Promise<TeamWithIds> {
  const ids: (number | null)[] = [];
  for (const member of roster) ids.push(member === null ? null : await bowlerIdFor(draft, member));
  return { name: cleanName(name), roster: ids };
}

export function checkTeams(teams: readonly TeamWithIds[]): void {
  const names = new Set<string>();
  const teamOfBowler = new Map<number, string>();
  for (const { name, roster } of teams) {
    if (names.has(nameKey(name))) throw new LeagueError("invalid-lineup", `Two teams are named ${name}.`);
    names.add(nameKey(name));
    for (const [index, id] of roster.entries()) {
      if (id === null) continue;
      const other = teamOfBowler.get(id);
      if (other !== undefined)
        throw new LeagueError("invalid-lineup", `Bowler ${index + 1} of ${name} is already on the roster of ${other}.`);
      teamOfBowler.set(id, name);
    }
  }
}
