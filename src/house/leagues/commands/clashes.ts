import { matchOfTeam, type Week } from "../log/state.ts";
import { bowlersOfTeam, type SlotResult, slotResultsOf, teamsWithResults } from "../reading/slot-results.ts";

// In a week a bowler bowls for one team, and in a game in one slot. To be absent from one's own team is not to bowl.

/** One game in which a bowler has bowled, or stands on the lanes. */
export interface Appearance {
  readonly teamId: number;
  readonly slot: number;
  readonly game: number;
}

export interface Clash {
  readonly bowlerId: number;
  /** The team for which they were bowling already. */
  readonly teamId: number;
  readonly isSameTeam: boolean;
}

const bowls = ({ score }: SlotResult): boolean => score !== "absent" && score !== "vacant";

/** By bowler, for these teams. */
export function appearancesIn(week: Week, teams: Iterable<number> = teamsWithResults(week)): Map<number, Appearance[]> {
  const appearances = new Map<number, Appearance[]>();
  for (const teamId of teams) {
    for (const result of slotResultsOf(week, teamId)) {
      const { bowlerId, slot, game } = result;
      if (bowlerId === null || !bowls(result)) continue;
      const own = appearances.get(bowlerId) ?? [];
      own.push({ teamId, slot, game });
      appearances.set(bowlerId, own);
    }
  }
  return appearances;
}

export function clashes(one: Appearance, other: Appearance): boolean {
  return one.teamId !== other.teamId || (one.game === other.game && one.slot !== other.slot);
}

const isSame = (one: Appearance, other: Appearance): boolean =>
  one.teamId === other.teamId && one.game === other.game && one.slot === other.slot;

/** The teams of any bowler who is named twice in the week, and once by a team whose scores have changed. */
function teamsConcerned(before: Week | undefined, after: Week): number[] {
  const teams = [...teamsWithResults(after)];
  const hasChanged = (team: number): boolean =>
    before?.typed.get(team) !== after.typed.get(team) ||
    (before && matchOfTeam(before, team))?.games !== matchOfTeam(after, team)?.games;
  const named = new Set<number>();
  const namedTwice = new Set<number>();
  for (const team of teams) for (const id of bowlersOfTeam(after, team)) (named.has(id) ? namedTwice : named).add(id);
  if (namedTwice.size === 0) return [];
  const ofChanged = teams.filter(hasChanged).flatMap((team) => bowlersOfTeam(after, team));
  const bowlers = new Set(ofChanged.filter((id) => namedTwice.has(id)));
  return teams.filter((team) => bowlersOfTeam(after, team).some((id) => bowlers.has(id)));
}

/** A clash that a change to a week brings about. One that format 1 let in stays, so that it can be mended. */
export function newClash(before: Week | undefined, after: Week): Clash | undefined {
  const teams = teamsConcerned(before, after);
  const earlier = before && appearancesIn(before, teams);
  for (const [bowlerId, appearances] of appearancesIn(after, teams)) {
    for (const added of appearances) {
      if (earlier?.get(bowlerId)?.some((old) => isSame(old, added))) continue;
      const other = appearances.find((appearance) => clashes(appearance, added));
      if (other) return { bowlerId, teamId: other.teamId, isSameTeam: other.teamId === added.teamId };
    }
  }
  return undefined;
}
