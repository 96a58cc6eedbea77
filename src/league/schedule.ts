import { LeagueError } from "./errors.ts";
import { spreadOverPairs } from "./lane-spread.ts";
import { isWithin, MAX_WEEKS } from "./rules.ts";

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
 * Each week's pairings, or null for a position round. Each team meets every other once a cycle, spread evenly over the pairs of lanes.
 *
 * @example
 * schedule({ teams: 4, weeks: 4, positionRounds: [4] });
 */
export function schedule({
  teams,
  weeks,
  firstLane = 1,
  positionRounds = [],
  played = [],
}: ScheduleOptions): (readonly Pairing[] | null)[] {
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

  const open = Array.from({ length: weeks }, (_, index) => index + 1).filter(
    (week) => week > played.length && !positionRounds.includes(week),
  );
  const size = teams + (teams % 2);
  const rounds =
    played.length > 0 ? leastMet(size, open.length, played) : open.map((_, round) => roundRobin(size, round));
  const spread = spreadOverPairs(rounds, size);
  return Array.from({ length: weeks }, (_, index) => {
    const round = spread[open.indexOf(index + 1)];
    return (
      played[index] ??
      round?.map((pair, place) => ({ lane: firstLane + 2 * place, teams: pair.filter((team) => team <= teams) })) ??
      null
    );
  });
}

/** First meets second, third meets fourth, and an odd team out has the bye. */
export function positionRound(teamsByPlace: readonly number[], firstLane = 1): Pairing[] {
  return Array.from({ length: Math.ceil(teamsByPlace.length / 2) }, (_, pair) => ({
    lane: firstLane + 2 * pair,
    teams: teamsByPlace.slice(2 * pair, 2 * pair + 2),
  }));
}

/** The pairings with two teams in each other's places. */
export const exchanged = (pairings: readonly Pairing[], one: number, other: number): Pairing[] =>
  pairings.map(({ lane, teams }) => ({
    lane,
    teams: teams.map((team) => (team === one ? other : team === other ? one : team)),
  }));

/** The circle method: the last team stays put while the others turn around it. With an odd number of teams, it is the bye. */
function roundRobin(size: number, round: number): number[][] {
  const circle = size - 1;
  const at = (step: number): number => ((round + step + circle) % circle) + 1;
  const cycle = Math.floor(round / circle);
  return Array.from({ length: size / 2 }, (_, step) => {
    const pair = step === 0 ? [at(0), size] : [at(step), at(-step)];
    // Each team starts on the odd lane about every other week.
    return ((step === 0 ? round % circle : step) + cycle) % 2 === 0 ? pair : pair.reverse();
  });
}

/** Rounds that avoid repeats: the best round of the circle, improved by exchanging opponents for as long as that helps. */
function leastMet(size: number, count: number, played: readonly (readonly Pairing[])[]): number[][][] {
  const met = new Uint8Array((size + 1) ** 2);
  const cell = ([a = 0, b = size]: readonly number[]): number => Math.min(a, b) * (size + 1) + Math.max(a, b);
  const meet = (pair: readonly number[]): void => void met.set([(met[cell(pair)] ?? 0) + 1], cell(pair));
  const cost = (pair: readonly number[]): number => (met[cell(pair)] ?? 0) ** 2;
  const total = (pairs: readonly number[][]): number => pairs.reduce((sum, pair) => sum + cost(pair), 0);
  for (const { teams } of played.flat()) meet(teams);

  function exchangeOnce(pairs: number[][]): boolean {
    for (const [first, [a = 0, b = 0]] of pairs.entries()) {
      for (const [second, [c = 0, d = 0]] of pairs.slice(0, first).entries()) {
        const now = cost([a, b]) + cost([c, d]);
        const opponent = [c, d].find((team) => cost([a, team]) + cost([b, c + d - team]) < now);
        if (opponent === undefined) continue;
        pairs[first] = [a, opponent];
        pairs[second] = opponent === c ? [b, d] : [c, b];
        return true;
      }
    }
    return false;
  }

  const circle = Array.from({ length: size - 1 }, (_, round) => roundRobin(size, round));
  return Array.from({ length: count }, () => {
    const pairs = [...circle.reduce((best, round) => (total(round) < total(best) ? round : best))];
    while (exchangeOnce(pairs));
    pairs.forEach(meet);
    return pairs;
  });
}
