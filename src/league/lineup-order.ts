import type { ScoredLine } from "./team-night.ts";

/** A team's members as a house keeps them. Null is a vacancy. */
export interface Lineup {
  readonly team: string;
  readonly bowlers: readonly (string | null)[];
  readonly reserves: readonly string[];
  /** New bowlers who are on its roster from the next night. */
  readonly joining?: readonly string[];
}

/**
 * A lineup for a team that has no roster to go by. It is whoever had each slot first on this night, and then the team's
 * other members.
 */
export function lineupFrom(team: string, members: readonly string[], lines: readonly ScoredLine[]): Lineup {
  const bowlers: (string | null)[] = [];
  for (const { bowler, slot } of lines.toSorted((a, b) => a.slot - b.slot)) {
    const isVacancy = bowler === null && lines.every((line) => line.slot !== slot || line.bowler === null);
    if (isVacancy || (bowler !== null && members.includes(bowler) && !bowlers.includes(bowler))) bowlers.push(bowler);
  }
  return { team, bowlers: [...bowlers, ...members.filter((name) => !bowlers.includes(name))], reserves: [] };
}
