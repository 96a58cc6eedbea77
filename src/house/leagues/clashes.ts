import { type Result, resultsOf, teamsWithResults } from "./results.ts";
import type { Week } from "./state.ts";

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

const bowls = ({ score }: Result): boolean => score !== "absent" && score !== "vacant";

/** By bowler. */
export function appearancesIn(week: Week): Map<number, Appearance[]> {
  const appearances = new Map<number, Appearance[]>();
  for (const teamId of teamsWithResults(week)) {
    for (const result of resultsOf(week, teamId)) {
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

/** A clash that a change to a week brings about. One that format 1 let in stays, so that it can be mended. */
export function newClash(before: Week | undefined, after: Week): Clash | undefined {
  const earlier = before && appearancesIn(before);
  for (const [bowlerId, appearances] of appearancesIn(after)) {
    for (const added of appearances) {
      if (earlier?.get(bowlerId)?.some((old) => isSame(old, added))) continue;
      const other = appearances.find((appearance) => clashes(appearance, added));
      if (other) return { bowlerId, teamId: other.teamId, isSameTeam: other.teamId === added.teamId };
    }
  }
  return undefined;
}
