import { isDeepStrictEqual } from "node:util";
import { nameKey } from "../../files/names.ts";
import { LeagueError } from "../../league/index.ts";
import type { Team as NamedTeam, TeamChange } from "../../protocol/schemas/leagues.ts";
import { bowlerIdFor } from "../bowlers/bowlers.ts";
import type { Draft } from "../ledger/draft.ts";
import { cleanName } from "../names.ts";
import { applyToLeague } from "./change.ts";
import { firstWeekFor, teamSharing } from "./progress.ts";
import { findTeam, type LeagueSnapshot, type LeagueState, type Roster, rosterOf, weekNumbered } from "./state.ts";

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
  findTeam(state, id);
  const team = await teamWithIds(draft, change);
  const others = state.teams.filter((other) => other.id !== id);
  checkTeams([...others.map((other) => ({ name: other.name, roster: rosterOf(state, other.id) })), team]);
  const fromWeek = firstWeekOfRoster(state, id, team, change.fromWeek);
  return applyToLeague(draft, league, [{ type: "team-changed", team: id, ...team, fromWeek }]);
}

/** The id of the week, or null if no week's roster changes. */
function firstWeekOfRoster(
  state: LeagueState,
  id: number,
  team: TeamWithIds,
  wanted: number | undefined,
): number | null {
  const { name, roster } = team;
  if (wanted === undefined) {
    const isOnlyRenamed = isDeepStrictEqual(roster, rosterOf(state, id));
    return isOnlyRenamed ? null : (firstWeekFor(state, id, roster)?.id ?? null);
  }
  const first = weekNumbered(state, wanted);
  for (const week of state.weeks.slice(wanted - 1)) {
    const other = teamSharing(week, id, roster);
    if (other === undefined) continue;
    const reason = `In week ${week.number} a bowler of ${name} is on the roster of ${findTeam(state, other).name}.`;
    throw new LeagueError("invalid-lineup", `${reason} Change that roster first, or choose a later week.`);
  }
  return first.id;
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
