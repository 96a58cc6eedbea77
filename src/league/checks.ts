import { isWithin } from "../competition/numbers.ts";
import { LeagueError } from "./errors.ts";
import { type Adjustment, type BowlerStart, checkWeekNumber, type Lock, type Start, type TeamStart } from "./league.ts";

/** The games that a bowler may carry in, and the points that a team may carry in or be given. */
export const MAX_CARRIED_GAMES = 9999;
export const MAX_POINTS = 99_999;
/** Far more than any rules give as an average or a handicap. */
const MAX_LOCKED_PINS = 9999;
const MAX_TEAM_PINS = 999_999_999;

function check(holds: boolean, reason: string): void {
  if (!holds) throw new LeagueError("invalid-score", reason);
}

const isPoints = (points: number, least = 0): boolean => isWithin(2 * points, 2 * least, 2 * MAX_POINTS);

export function checkEnteringAverage(
  { name, enteringAverage = null }: { readonly name: string; readonly enteringAverage: number | null },
  highest: number,
): void {
  const reason = `${name}'s entering average is not a whole number from 0 to ${highest}.`;
  check(enteringAverage === null || isWithin(enteringAverage, 0, highest), reason);
}

export function checkLock({ week, bowler, average, handicap }: Lock): void {
  const arePins = [average, handicap].every((pins) => Math.abs(pins) <= MAX_LOCKED_PINS);
  check(arePins, `${bowler}'s locked average and handicap in week ${week} are not numbers up to ${MAX_LOCKED_PINS}.`);
}

export function checkStart({ week = 0, bowlers = [], teams = [] }: Start, highestScore: number): void {
  if (week !== 0) checkWeekNumber(week);
  for (const bowler of bowlers) checkBowlerStart(bowler, highestScore);
  for (const team of teams) checkTeamStart(team);
  for (const rows of [bowlers, teams]) {
    const names = new Set<string>();
    for (const { name } of rows) {
      check(!names.has(name), `${name} has starting figures twice.`);
      names.add(name);
    }
  }
}

export function checkBowlerStart({ name, games, pins, scores = [], points = 0 }: BowlerStart, highest: number): void {
  const isFewEnough = isWithin(games, 0, MAX_CARRIED_GAMES) && scores.length <= MAX_CARRIED_GAMES;
  check(isFewEnough, `${name}'s games are not a whole number from 0 to ${MAX_CARRIED_GAMES}.`);
  check(isWithin(pins, 0, games * highest), `${name} cannot have ${pins} pins in ${games} games.`);
  let listed = 0;
  for (const score of scores) {
    check(isWithin(score, 0, highest), `${name}'s ${score} is not a score from 0 to ${highest}.`);
    listed += score;
  }
  const unlisted = games - scores.length;
  const doScoresFit = unlisted <= 0 || isWithin(pins - listed, 0, unlisted * highest);
  check(
    doScoresFit,
    `${name}'s ${scores.length} scores add up to ${listed}, which cannot be part of ${pins} pins in ${games} games.`,
  );
  check(isPoints(points), `${name}'s points are not whole or half points from 0 to ${MAX_POINTS}.`);
}

export function checkTeamStart({ name, won, lost, unearned = 0, pins = 0, scratchPins = 0 }: TeamStart): void {
  const arePoints = [won, lost, unearned].every((points) => isPoints(points));
  check(arePoints, `The points of ${name} are not whole or half points from 0 to ${MAX_POINTS}.`);
  const arePins = [pins, scratchPins].every((total) => isWithin(total, 0, MAX_TEAM_PINS));
  check(arePins, `The pins of ${name} are not a whole number from 0 to ${MAX_TEAM_PINS}.`);
}

export function checkAdjustment({ team, points, lost = 0, note }: Adjustment): void {
  const arePoints = isPoints(points, -MAX_POINTS) && isPoints(lost, -MAX_POINTS);
  check(arePoints, `An adjustment for ${team} is in whole or half points, up to ${MAX_POINTS}.`);
  check(typeof note === "string" && note.trim() !== "", `An adjustment for ${team} needs a note that says why.`);
}

/** A sheet from before the starting figures would show totals that were not yet bowled. */
export function checkHasSheet(week: number, startWeek: number): void {
  if (week >= startWeek) return;
  const reason = `Week ${week} has no sheet here, since the league joined with its figures after week ${startWeek}.`;
  throw new LeagueError("invalid-schedule", reason);
}
