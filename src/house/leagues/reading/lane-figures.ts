import type { LeagueRules, TeamResult } from "../../../league/index.ts";
import { absenceOf } from "../../../league/team-night.ts";
import type { ScheduledMatch } from "../log/state.ts";
import { type RatedWeek, termsOf } from "./season.ts";
import { type SlotResult, slotResultsOf } from "./slot-results.ts";

// What the league counts for the games of a match on the lanes. The lanes show these figures, and work out none.

export interface CountedSlot extends SlotResult {
  readonly handicap: number;
  /** What a whole missed game would score. */
  readonly absentScore: number;
  /** Without handicap. Null until the score is known. */
  readonly counted: number | null;
}

export interface CountedSide {
  readonly teamId: number;
  readonly result: TeamResult<number>;
  readonly slots: readonly CountedSlot[];
}

export function countedSidesOf({ week, resultOf }: RatedWeek, match: ScheduledMatch): CountedSide[] {
  const { rules } = termsOf(week);
  return resultOf(match).teams.map((result) => {
    const teamId = result.team;
    const slots = slotResultsOf(week, teamId).map((slot) => countedSlot(slot, result, rules));
    return { teamId, result, slots };
  });
}

export function slotsInGame({ slots }: CountedSide, game: number): CountedSlot[] {
  return slots.filter((slot) => slot.game === game).sort((a, b) => a.slot - b.slot);
}

function countedSlot(result: SlotResult, { lines }: TeamResult<number>, rules: LeagueRules): CountedSlot {
  const { slot, game, bowlerId, score } = result;
  const holdsSlot = ({ bowler, games }: TeamResult<number>["lines"][number]): boolean =>
    score === null ? bowler === bowlerId : (games[game - 1] ?? null) !== null;
  const line = lines.find((line) => line.slot === slot && holdsSlot(line));
  const absentScore = score === "vacant" ? rules.vacantScore : absenceOf(line?.rating ?? null, rules).value;
  return { absentScore, handicap: line?.handicaps[game - 1] ?? 0, counted: line?.counted[game - 1] ?? null, ...result };
}
