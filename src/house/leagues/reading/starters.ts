import { isBowled } from "../../../league/league.ts";
import { lineupOf, type Roster, type Week } from "../log/state.ts";

/** Who has each slot of a team on a night: the week's lineup, in which a member who has bowled in another slot keeps that. */
export function startersOf(week: Week, teamId: number): Roster {
  const starters = [...lineupOf(week, teamId)];
  const settled = new Set<number | null>();
  for (const { bowlerId, slot, games } of week.typed.get(teamId)?.lines ?? []) {
    const usual = starters.indexOf(bowlerId);
    const holder = starters[slot - 1];
    if (usual < 0 || holder === undefined || !games.some(isBowled)) continue;
    if (!settled.has(bowlerId) && !settled.has(holder)) [starters[usual], starters[slot - 1]] = [holder, bowlerId];
    settled.add(bowlerId);
  }
  return starters;
}
