import { isWithin } from "../../competition/numbers.ts";
import { pairedByPlace, roundRobin } from "../../competition/round-robin.ts";
import { LeagueError } from "../errors.ts";
import { MAX_WEEKS } from "../rules.ts";
import { spreadOverPairs } from "./lane-spread.ts";
import { BYE, type Pair, pairLeastMet, type Round } from "./least-met.ts";

export const MAX_TEAMS = 200;

export interface Pairing {
  /** The odd lane of the pair, where the first team starts. */
  readonly lane: number;
  /** Teams are numbered from 1. A team alone has a bye. */
  readonly teams: readonly number[];
}

export interface ScheduleOptions {
  readonly teams: number;
  readonly weeks: number;
  /** An odd number, 1 by default. */
  readonly firstLane?: number | undefined;
  /** The weeks in which the standings decide who meets whom. */
  readonly positionRounds?: readonly number[] | undefined;
  /** The weeks already bowled, for a season that is taken over. The rest then pair the teams that have met least. */
  readonly played?: readonly (readonly Pairing[])[] | undefined;
}

/**
 * Each week's pairings, or null for a position round. Each team meets every other once a cycle,
 * spread evenly over the pairs of lanes.
 *
 * @example
 * schedule({ teams: 4, weeks: 4, positionRounds: [4] });
 */
export function schedule(options: ScheduleOptions): (readonly Pairing[] | null)[] {
  checkOptions(options);
  const { teams, weeks, firstLane = 1, positionRounds = [], played = [] } = options;
  const season = oneTo(weeks);
  const open = season.filter((week) => week > played.length && !positionRounds.includes(week));

  if (played.length > 0) {
    const toPair = season.map((week) => ({
      settled: played[week - 1] ?? [],
      unpaired: open.includes(week) ? oneTo(teams) : [],
    }));
    const paired = pairWeeks(toPair, firstLane);
    return paired.map((pairings, index) => (open.includes(index + 1) ? pairings : (played[index] ?? null)));
  }

  // With an odd number of teams, one more stands for the bye.
  const size = teams + (teams % 2);
  const rounds = spreadOverPairs(open.map((_, round) => roundRobin(size, round)));
  const onLanes = (pair: Pair, place: number): Pairing => ({
    lane: firstLane + 2 * place,
    teams: pair.filter((team) => team <= teams),
  });
  return season.map((week) => rounds[open.indexOf(week)]?.map(onLanes) ?? null);
}

const oneTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

export function checkOptions({ teams, weeks, firstLane = 1, positionRounds = [], played = [] }: ScheduleOptions): void {
  const check = (holds: boolean, reason: string): void => {
    if (!holds) throw new LeagueError("invalid-schedule", reason);
  };
  check(isWithin(teams, 2, MAX_TEAMS), `A league has 2 to ${MAX_TEAMS} teams, not ${teams}.`);
  check(
    isWithin(weeks, Math.max(1, played.length), MAX_WEEKS),
    `A season has ${Math.max(1, played.length)} to ${MAX_WEEKS} weeks, not ${weeks}.`,
  );
  check(Number.isInteger(firstLane) && firstLane % 2 === 1, "A league's first lane is the odd one of a pair.");
  check(
    positionRounds.every((week) => isWithin(week, 2, weeks)),
    `A position round is in one of the weeks 2 to ${weeks}.`,
  );
}

/** A week, with the matches that stand in it and the teams that need one. */
export interface WeekToPair {
  readonly settled: readonly Pairing[];
  readonly unpaired: readonly number[];
}

/** Fills in a season around the matches that stand, which keep their lanes. */
export function pairWeeks(weeks: readonly WeekToPair[], firstLane: number): Pairing[][] {
  const asRound = ({ settled, unpaired }: WeekToPair): Round => ({
    settled: settled.map(({ teams }) => teams),
    unpaired,
  });
  const rounds = pairLeastMet(weeks.map(asRound));
  const spread = new Map<readonly Pair[], readonly Pair[]>();
  for (const count of new Set(rounds.map(({ length }) => length))) {
    const alike = rounds.filter(({ length }) => length === count);
    for (const [index, ordered] of spreadOverPairs(alike).entries()) spread.set(alike[index] as Pair[], ordered);
  }
  return weeks.map(({ settled }, index) => {
    const pairings = [...settled];
    for (const pair of spread.get(rounds[index] as Pair[]) as Pair[])
      pairings.push({ lane: firstFreePair(pairings, firstLane), teams: pair.filter((team) => team !== BYE) });
    return pairings.sort((a, b) => a.lane - b.lane);
  });
}

function firstFreePair(pairings: readonly Pairing[], firstLane: number): number {
  const taken = new Set(pairings.map(({ lane }) => lane));
  let lane = firstLane;
  while (taken.has(lane)) lane += 2;
  return lane;
}

/** First meets second, third meets fourth, and an odd team out has the bye. */
export function positionRound(teamsByPlace: readonly number[], firstLane = 1): Pairing[] {
  return pairedByPlace(teamsByPlace).map((teams, pair) => ({ lane: firstLane + 2 * pair, teams }));
}

/** The pairings with two teams in each other's places. */
export function exchanged(pairings: readonly Pairing[], one: number, other: number): Pairing[] {
  const swaps = new Map([
    [one, other],
    [other, one],
  ]);
  return pairings.map(({ lane, teams }) => ({ lane, teams: teams.map((team) => swaps.get(team) ?? team) }));
}
