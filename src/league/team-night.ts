import { type Rating, ratingOf } from "./averages.ts";
import { absentScoreOf, creditFor } from "./handicap.ts";
import type { Line, Score } from "./league.ts";
import type { LeagueRules } from "./rules.ts";

/** What one slot gives its team in one game. */
export interface Counted {
  readonly scratch: number;
  readonly handicap: number;
  readonly average: number;
  readonly present: boolean;
}

/** One bowler's night, with what it counts for. */
export interface ScoredLine extends Line {
  /** Null until a new bowler has finished a game. */
  readonly rating: Rating | null;
  /** What each game counts for the team, without handicap. */
  readonly counted: readonly (number | null)[];
  /** For each game that counts for something other than its pins, the reason. */
  readonly why: readonly (string | null)[];
}

export interface TeamNight {
  readonly lines: readonly ScoredLine[];
  /** For each game its slots, or null while any of them is still to be bowled. */
  readonly games: readonly (readonly Counted[] | null)[];
}

export const vacantRating = (rules: LeagueRules): Rating =>
  ratingOf({ value: rules.vacantScore, why: "The score of a vacancy" }, rules);

export function teamNightOf(
  lines: readonly Line[],
  gameCount: number,
  rules: LeagueRules,
  ratings: readonly (Rating | null)[],
): TeamNight {
  const slots = Math.max(0, ...lines.map(({ slot }) => slot));
  const games = Array.from({ length: gameCount }, () => Array<Counted | undefined>(slots).fill(undefined));
  const scored = lines.map((line, index): ScoredLine => {
    const rating = ratings[index] ?? null;
    const results = line.games.map((score, game) => {
      if (score === null) return null;
      const result = countScore(score, rating, rules);
      (games[game] as Counted[])[line.slot - 1] = result.counted;
      return result;
    });
    const { bowler, slot } = line;
    return {
      bowler,
      slot,
      games: line.games,
      rating,
      counted: results.map((result) => result?.counted.scratch ?? null),
      why: results.map((result) => result?.why ?? null),
    };
  });
  return {
    lines: scored,
    games: games.map((counted) => (slots === 0 || counted.includes(undefined) ? null : (counted as Counted[]))),
  };
}

export function countScore(
  score: Score,
  rating: Rating | null,
  rules: LeagueRules,
): { counted: Counted; why: string | null } {
  const { average, handicap } = score === "vacant" || !rating ? vacantRating(rules) : rating;
  const result = (scratch: number, present: boolean, why: string | null) => ({
    counted: { scratch, handicap, average, present },
    why,
  });
  if (typeof score === "number") return result(score, true, null);
  if (score === "vacant") return result(average, false, `Vacant: ${average}`);
  const absent = rating ? absentScoreOf(average, rules) : average;
  if (score === "absent")
    return result(
      absent,
      false,
      rating
        ? `Absent: ${average} - ${rules.absentPenalty} = ${absent}`
        : `Absent without an average, so vacant: ${absent}`,
    );
  const scratch = score.pins + creditFor(score.missedFrames, absent);
  return result(scratch, true, `${score.pins} + ${score.missedFrames}/10 of ${absent} = ${scratch}`);
}
