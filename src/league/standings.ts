import type { MatchTotals } from "./match.ts";

export interface Standing {
  /** Teams level on both points and pins share a place. */
  readonly place: number;
  readonly team: string;
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
  /** Of the points on offer, from 0 to 100. Null before any are. */
  readonly percentage: number | null;
  /** With handicap. */
  readonly pins: number;
  readonly scratchPins: number;
  readonly why: string;
}

/** By points won, then by total pins with handicap. */
export function standingsOf(teams: Iterable<string>, matches: readonly MatchTotals[]): Standing[] {
  const rows = new Map(
    [...teams].map((team) => [team, { team, won: 0, lost: 0, unearned: 0, pins: 0, scratchPins: 0 }]),
  );
  for (const result of matches.flatMap((match) => match.teams)) {
    const row = rows.get(result.team);
    if (!row) continue;
    row.won += result.points;
    row.lost += result.lost;
    row.unearned += result.unearned;
    row.pins += result.series;
    for (const scratch of result.scratch) row.scratchPins += scratch ?? 0;
  }
  const ranked = [...rows.values()].sort((a, b) => b.won - a.won || b.pins - a.pins);
  let place = 0;
  return ranked.map((row, index) => {
    const { won, lost, unearned, pins } = row;
    if (won !== ranked[index - 1]?.won || pins !== ranked[index - 1]?.pins) place = index + 1;
    const offered = won + lost + unearned;
    const percentage = offered === 0 ? null : Math.round((1000 * won) / offered) / 10;
    return {
      place,
      ...row,
      percentage,
      why:
        percentage === null
          ? "No points yet"
          : `${won} / (${won} won + ${lost} lost + ${unearned} unearned) = ${percentage}%`,
    };
  });
}
