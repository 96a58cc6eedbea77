import type { Pinfall } from "../competition/handicap.ts";
import type { BowlerStart, Line } from "./league.ts";

/** A bowler's nights, from the latest back. A longer list shares the shorter, so a tally is never copied. */
interface Nights {
  readonly games: Line["games"];
  readonly earlier: Nights | null;
}

/** One bowler's season so far. Only games bowled in full count. */
export interface Tally extends Pinfall {
  /** The average that was carried in, or else the first night's. */
  readonly firstNightAverage: number | null;
  readonly nights: Nights | null;
}

export const NO_GAMES: Tally = { games: 0, pins: 0, firstNightAverage: null, nights: null };

export function carriedIn({ games, pins, scores = [] }: Omit<BowlerStart, "name">): Tally {
  const firstNightAverage = games > 0 ? Math.floor(pins / games) : null;
  return { games, pins, firstNightAverage, nights: { games: scores, earlier: null } };
}

export function withNight(tally: Tally, night: Line["games"]): Tally {
  let { games, pins } = tally;
  for (const score of night) {
    if (typeof score !== "number") continue;
    games++;
    pins += score;
  }
  if (games === tally.games) return tally;
  const firstNightAverage = tally.firstNightAverage ?? Math.floor(pins / games);
  return { games, pins, firstNightAverage, nights: { games: night, earlier: tally.nights } };
}

/** The last games, up to this many. Those that were carried in without their scores count at their own average. */
export function lastGames(tally: Tally, most: number): Pinfall {
  let games = 0;
  let pins = 0;
  for (let night = tally.nights; night; night = night.earlier) {
    for (const score of night.games.toReversed()) {
      if (typeof score !== "number") continue;
      pins += score;
      if (++games === most) return { games, pins };
    }
  }
  const unlisted = tally.games - games;
  if (unlisted <= 0) return { games, pins };
  const taken = Math.min(unlisted, most - games);
  return { games: games + taken, pins: pins + Math.floor(((tally.pins - pins) * taken) / unlisted) };
}
