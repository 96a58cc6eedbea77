import type { KeptId } from "../../competitions/merges.ts";
import { bowlersOfWeek } from "../reading/slot-results.ts";
import type { InForce, LeagueState, Lock, Week } from "./state.ts";

/** Chooses between the figures that two merged bowlers both had. */
export function settleFigures(merged: LeagueState, apart: LeagueState, keptId: KeptId): LeagueState {
  // Weeks that shared their averages go on sharing them.
  const settled = new Map<InForce["enteringAverages"], InForce["enteringAverages"]>();
  function averagesOf(averages: InForce["enteringAverages"]): InForce["enteringAverages"] {
    const weight = (id: number, average: number | null): number =>
      average === null ? 0 : 1 + Number(keptId(id) === id);
    const kept = settled.get(averages) ?? underKeptIds(averages, keptId, weight);
    settled.set(averages, kept);
    return kept;
  }
  const weeks = merged.weeks.map((week, index) => {
    const was = apart.weeks[index] as Week;
    return { ...week, enteringAverages: averagesOf(was.enteringAverages), lock: lockOf(was, keptId) };
  });
  return { ...merged, enteringAverages: averagesOf(apart.enteringAverages), weeks };
}

/** A locked week keeps the rating of whichever of them had a line in it. */
function lockOf(week: Week, keptId: KeptId): Lock | null {
  if (!week.lock) return null;
  const present = bowlersOfWeek(week);
  const weight = (id: number): number => 2 * Number(present.has(id)) + Number(keptId(id) === id);
  return { ...week.lock, ratings: underKeptIds(week.lock.ratings, keptId, weight) };
}

/** Of several figures for one bowler, that with the most weight stands. */
function underKeptIds<Figure>(
  figures: ReadonlyMap<number, Figure>,
  keptId: KeptId,
  weightOf: (id: number, figure: Figure) => number,
): Map<number, Figure> {
  const kept = new Map<number, Figure>();
  const weights = new Map<number, number>();
  for (const [id, figure] of figures) {
    const weight = weightOf(id, figure);
    const best = weights.get(keptId(id));
    if (best !== undefined && best >= weight) continue;
    kept.set(keptId(id), figure);
    weights.set(keptId(id), weight);
  }
  return kept;
}
