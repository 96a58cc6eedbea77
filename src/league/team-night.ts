import type { Explained } from "../competition/handicap.ts";
import { type Rating, ratingAt } from "./averages.ts";
import { absentScoreOf, creditFor } from "./handicap.ts";
import { type Line, type Score, slotCountOf } from "./league.ts";
import type { LeagueRules } from "./rules.ts";

/** What one slot gives its team in one game. */
export interface SlotPins {
  readonly scratch: number;
  readonly handicap: number;
  readonly average: number;
  readonly present: boolean;
  /** The index of its line. */
  readonly line: number;
  /** It is the whole team's total, which stands for this many slots. */
  readonly wholeTeam?: number;
}

/** One bowler's night, with what it counts for. */
export interface ScoredLine<Key = string> extends Line<Key> {
  /** Null until a new bowler has finished a game. */
  readonly rating: Rating | null;
  /** What each game counts for the team, without handicap. */
  readonly counted: readonly (number | null)[];
  /** The handicap in each game. For one that has no score yet, it is what the bowler would start it with. */
  readonly handicaps: readonly number[];
  /** For each game that counts for something other than its pins, the reason. */
  readonly why: readonly (string | null)[];
}

export interface TeamNight<Key = string> {
  readonly lines: readonly ScoredLine<Key>[];
  /** For each game its slots, or null while any of them is still to be bowled. */
  readonly games: readonly (readonly SlotPins[] | null)[];
}

export function vacantRating(rules: LeagueRules): Rating {
  const rating = ratingAt(rules.vacantScore, "The score of a vacancy", rules);
  if (rules.vacantHandicap === null || rules.teamDifference) return rating;
  return { ...rating, handicap: rules.vacantHandicap, why: { ...rating.why, handicap: "The handicap of a vacancy" } };
}

/** A handicap that is the whole team's is shared out over its slots, so that the lines still add up to its total. */
export function teamNightOf<Key>(
  lines: readonly Line<Key>[],
  gameCount: number,
  rules: LeagueRules,
  ratings: readonly (Rating | null)[],
  teamHandicaps: readonly Explained[] = [],
): TeamNight<Key> {
  const slots = slotCountOf(lines);
  const games: (SlotPins | undefined)[][] = [];
  for (let game = 0; game < gameCount; game++) games.push(Array(slots).fill(undefined));
  const scored = lines.map(({ bowler, slot, games: scores }, line): ScoredLine<Key> => {
    const rating = ratings[line] ?? null;
    const counted: (number | null)[] = [];
    const handicaps: number[] = [];
    const why: (string | null)[] = [];
    scores.forEach((score, game) => {
      const own = score === null ? null : countScore(score, rating, rules);
      const share = Math.floor(((teamHandicaps[game]?.value ?? 0) + slots - slot) / slots);
      const handicap = ((own ?? rating)?.handicap ?? 0) + share;
      counted.push(own?.scratch ?? null);
      handicaps.push(handicap);
      why.push(own?.why ?? null);
      if (!own) return;
      const { scratch, average, present } = own;
      (games[game] as SlotPins[])[slot - 1] = { scratch, handicap, average, present, line };
    });
    return { bowler, slot, games: scores, rating, counted, handicaps, why };
  });
  return {
    lines: scored,
    games: games.map((counted) => (slots === 0 || counted.includes(undefined) ? null : (counted as SlotPins[]))),
  };
}

/** What one game of a bowler is rated at. */
export function ratingOfGame(score: Score | null, rating: Rating | null, rules: LeagueRules): Rating {
  if (score === "vacant" || !rating) return vacantRating(rules);
  return score === "absent" ? (rating.ifAbsent ?? rating) : rating;
}

/** What a whole missed game scores. */
export function absenceOf(rating: Rating | null, rules: LeagueRules): Explained {
  const average = rating ? (rating.ifAbsent ?? rating).average : rules.defaultAverage;
  if (average === null)
    return { value: rules.vacantScore, why: `Absent without an average, so vacant: ${rules.vacantScore}` };
  const { value, why } = absentScoreOf(average, rules);
  return { value, why: `Absent: ${why}` };
}

type ExplainedCount = Omit<SlotPins, "line"> & { readonly why: string | null };

function countScore(score: Score, rating: Rating | null, rules: LeagueRules): ExplainedCount {
  const { average, handicap } = ratingOfGame(score, rating, rules);
  if (score === "vacant") return { scratch: average, handicap, average, present: false, why: `Vacant: ${average}` };
  if (score === "absent") {
    const { value, why } = absenceOf(rating, rules);
    return { scratch: value, handicap, average, present: false, why };
  }
  const { value: scratch, why } = pinsOf(score, rating, rules);
  const { newcomerScore } = rules;
  if (newcomerScore === null || (rating && !rating.isNew)) return { scratch, handicap, average, present: true, why };
  const fixed = `A first night counts ${newcomerScore} a game, handicap included`;
  return { scratch, handicap: newcomerScore - scratch, average, present: true, why: fixed };
}

function pinsOf(
  score: Exclude<Score, string>,
  rating: Rating | null,
  rules: LeagueRules,
): { value: number; why: string | null } {
  if (typeof score === "number") return { value: score, why: null };
  const absent = absenceOf(rating, rules).value;
  const value = score.pins + creditFor(score.missedFrames, absent);
  return { value, why: `${score.pins} + ${score.missedFrames}/10 of ${absent} = ${value}` };
}
