import { isWithin, sum } from "../competition/numbers.ts";
import { LeagueError } from "./errors.ts";
import { hasHandicap, highestScore, type LeagueRules, MAX_WEEKS } from "./rules.ts";

// A `Key` is whatever tells one team or bowler from another: a name in a spreadsheet, and an id in a house.

export const MAX_SLOTS = 20;
export const MAX_GAMES = 20;

/** One bowler's game. For a bowler who came late or stopped early, it is the pins bowled and the frames missed. */
export type Score = number | "absent" | "vacant" | { readonly pins: number; readonly missedFrames: number };

/** One bowler's night. A substitute has a line of their own, in the slot of the bowler replaced. */
export interface Line<Key = string> {
  /** Null for a vacancy. */
  readonly bowler: Key | null;
  /** The place in the lineup, from 1. */
  readonly slot: number;
  /** Null for a game that is somebody else's, or is still to be bowled. */
  readonly games: readonly (Score | null)[];
  /** The bowler's own day, where that is not the team's. Null is the week's night. */
  readonly bowledOn?: string | null | undefined;
}

export interface Side<Key = string> {
  readonly team: Key;
  readonly lane: number;
  readonly lines: readonly Line<Key>[];
  /** The day on which the team bowled, such as `2026-03-04`. */
  readonly bowledOn?: string | null | undefined;
  readonly totals?: TeamTotals | undefined;
}

/** A team's own figures for each game, which stand until every slot has its score in that game. */
export interface TeamTotals {
  /** Null for a game that has none. */
  readonly scratch: readonly (number | null)[];
  /** Where none is given, it is that of the team's lines. */
  readonly handicap?: readonly (number | null)[] | undefined;
}

export function gameCountOf({ lines, totals }: Pick<Side<unknown>, "lines" | "totals">): number {
  return Math.max(totals?.scratch.length ?? 0, ...lines.map(({ games }) => games.length));
}

type Dated = Pick<Line, "bowledOn">;

/** Null is the week's night. */
export const dayOfLine = (line: Dated, side: Dated): string | null =>
  line.bowledOn === undefined ? (side.bowledOn ?? null) : line.bowledOn;

/** Of a bowler's several lines, the latest. One who has none would bowl with the team. */
export function dayOfBowler<Key>(side: Side<Key>, bowler: Key | null): string | null {
  let day: string | null | undefined;
  for (const line of side.lines) if (line.bowler === bowler) day = laterOf(day, dayOfLine(line, side));
  return day === undefined ? (side.bowledOn ?? null) : day;
}

export const laterOf = (one: string | null = null, other: string | null = null): string | null =>
  one === null || (other !== null && other > one) ? other : one;

export interface Match<Key = string> {
  readonly week: number;
  /** Two, or one for a bye. */
  readonly sides: readonly Side<Key>[];
}

/** An average and a handicap that stand for a week, whatever is corrected before it. */
export interface Lock {
  readonly week: number;
  readonly bowler: string;
  readonly average: number;
  readonly handicap: number;
}

export interface BowlerStart {
  readonly name: string;
  readonly games: number;
  readonly pins: number;
  /** The latest games themselves, oldest first, for a rolling average. */
  readonly scores?: readonly number[] | undefined;
  /** Won slot against slot. */
  readonly points?: number | undefined;
}

export interface TeamStart {
  readonly name: string;
  readonly won: number;
  readonly lost: number;
  readonly unearned?: number | undefined;
  /** With handicap. */
  readonly pins?: number | undefined;
  readonly scratchPins?: number | undefined;
}

/** The figures that a season carries in from another program's last sheet. */
export interface Start {
  /** The week of that sheet. By default it is the one before the first match. */
  readonly week?: number | undefined;
  readonly bowlers?: readonly BowlerStart[] | undefined;
  readonly teams?: readonly TeamStart[] | undefined;
}

/** The same figures, under the keys of their bowlers and teams. */
export interface Carried<Key> {
  readonly week: number;
  readonly bowlers: ReadonlyMap<Key, Omit<BowlerStart, "name">>;
  readonly teams: ReadonlyMap<Key, Omit<TeamStart, "name">>;
}

/** Points that are given by hand, or taken away if they are negative. */
export interface Adjustment<Key = string> {
  readonly week: number;
  readonly team: Key;
  readonly points: number;
  /** What is added to the team's points lost. */
  readonly lost?: number | undefined;
  readonly note: string;
}

type ListOf<Item> = readonly Readonly<Item>[] | undefined;

/** Teams and bowlers are known by their names. */
export interface League {
  readonly rules?: Partial<LeagueRules> | undefined;
  /** Needed only to list a team that has not bowled, or to tell its members from its substitutes. */
  readonly teams?: readonly { readonly name: string; readonly roster: readonly (string | null)[] }[] | undefined;
  readonly bowlers?: readonly { readonly name: string; readonly enteringAverage: number | null }[] | undefined;
  readonly matches: readonly Match[];
  readonly locks?: readonly Lock[] | undefined;
  readonly start?: Start | undefined;
  readonly ruleChanges?: ListOf<{ fromWeek: number; rules: Partial<LeagueRules> }>;
  readonly averageChanges?: ListOf<{ fromWeek: number; name: string; enteringAverage: number | null }>;
  readonly adjustments?: readonly Adjustment[] | undefined;
  /** Weeks whose games count for averages, and give no season points. */
  readonly playoffWeeks?: readonly number[] | undefined;
  readonly divisions?: ListOf<{ team: string; division: string | null }>;
  readonly categories?: ListOf<{ bowler: string; category: string | null }>;
  /** A week that is not listed has the date on which most of its teams bowled. */
  readonly dates?: ListOf<{ week: number; date: string | null; postponed?: boolean | undefined }>;
}

export function checkWeekNumber(week: number): void {
  if (!isWithin(week, 1, MAX_WEEKS))
    throw new LeagueError("invalid-schedule", `A week is a whole number from 1 to ${MAX_WEEKS}, not ${week}.`);
}

/** Refuses a week in which a team is in two places, or a score is impossible. */
export function checkWeek(week: number, matches: readonly Match[], rules: LeagueRules): void {
  checkWeekNumber(week);
  const highest = highestScore(rules);
  const teams = new Set<string>();
  for (const { sides } of matches) {
    if (!isWithin(sides.length, 1, 2))
      throw new LeagueError("invalid-schedule", `Week ${week}: a match has two teams, or one with a bye.`);
    for (const side of sides) {
      const { team, lines } = side;
      if (teams.has(team)) throw new LeagueError("invalid-schedule", `Week ${week}: ${team} bowls twice.`);
      teams.add(team);
      checkLines(`Week ${week}, ${team}`, lines, highest);
      checkTotals(`Week ${week}, ${team}`, side, rules);
      if (side.totals && lines.length === 0 && sides.length === 1) {
        const reason = "a bye is bowled against the team's average, so list its bowlers beside its totals";
        throw new LeagueError("invalid-lineup", `Week ${week}, ${team}: ${reason}.`);
      }
    }
  }
}

export function checkLines(where: string, lines: readonly Line[], highest: number): void {
  const badLineup = (reason: string): LeagueError => new LeagueError("invalid-lineup", `${where}: ${reason}.`);
  const taken = new Set<number>();
  for (const { bowler, slot, games } of lines) {
    if (!isWithin(slot, 1, MAX_SLOTS) || games.length > MAX_GAMES)
      throw badLineup(`a team has at most ${MAX_SLOTS} slots, and a night ${MAX_GAMES} games`);
    games.forEach((score, game) => {
      if (score === null) return;
      const place = slot * MAX_GAMES + game;
      if (taken.has(place)) throw badLineup(`slot ${slot} has two scores in game ${game + 1}`);
      taken.add(place);
      if (bowler === null && score !== "vacant") throw badLineup(`the score in slot ${slot} needs a bowler`);
      if (isScore(score, highest)) return;
      const reason = `${bowler}'s game ${game + 1} is not a score from 0 to ${highest}`;
      throw new LeagueError("invalid-score", `${where}: ${reason}.`);
    });
  }
}

export function checkTotals(
  where: string,
  { lines, totals }: Pick<Side<unknown>, "lines" | "totals">,
  rules: LeagueRules,
): void {
  if (!totals) return;
  const refusal = (reason: string): LeagueError => new LeagueError("invalid-score", `${where}: ${reason}.`);
  const { scratch, handicap = [] } = totals;
  if (scratch.length > MAX_GAMES) throw refusal(`a night has at most ${MAX_GAMES} games`);
  const most = (slotCountOf(lines) || MAX_SLOTS) * highestScore(rules);
  for (let game = 0; game < Math.max(scratch.length, handicap.length); game++) {
    const [total, given] = [scratch[game] ?? null, handicap[game] ?? null];
    const name = `game ${game + 1}`;
    if (total === null) {
      if (given === null) continue;
      throw refusal(`${name} has a handicap and no total`);
    }
    const scores = lines.map(({ games }) => games[game]).filter((score) => typeof score === "number");
    const known = sum(scores);
    if (!isWithin(total, known, most)) throw refusal(`the total of ${name} is not a number from ${known} to ${most}`);
    if (scores.length > 0 && scores.length === slotCountOf(lines) && total !== known)
      throw refusal(`the scores of ${name} add up to ${known}, and its total is ${total}`);
    if (given !== null && !isWithin(given, -most, most)) throw refusal(`the handicap of ${name} cannot be ${given}`);
    if (given === null && lines.length === 0 && hasHandicap(rules))
      throw refusal(`${name} has a total, so give its handicap or list the team's bowlers`);
  }
}

export const slotCountOf = (lines: readonly Line<unknown>[]): number => Math.max(0, ...lines.map(({ slot }) => slot));

export const isBowled = (score: Score | null): boolean => score !== null && typeof score !== "string";

/** An absence or a vacancy is a score too. */
export const hasScore = ({ games }: Pick<Line, "games">): boolean => games.some((score) => score !== null);

export function isScore(score: Score, highest: number): boolean {
  if (typeof score !== "object") return score === "absent" || score === "vacant" || isWithin(score, 0, highest);
  return isWithin(score.missedFrames, 0, 9) && isWithin(score.pins, 0, highest - 30 * score.missedFrames);
}
