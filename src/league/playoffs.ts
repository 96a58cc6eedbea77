import { ranked } from "../competition/places.ts";

// Pins only order a table. Teams that are level on points are placed by their matches in a playoff.

/** A playoff match that has all its scores. */
export interface Playoff<Key> {
  readonly week: number;
  /** The last week before it that gave points. The matches of one playoff share it. */
  readonly after: number;
  readonly teams: readonly { readonly team: Key; readonly points: number }[];
}

/** All that one team has won against another, and when they last met. */
interface Meetings {
  readonly points: number;
  readonly week: number;
}

/**
 * The places of level teams among themselves, by the first playoff in which any of them met. It is empty if none have.
 * A team is behind whoever beat it, and whoever beat them, which serves a ladder, a knock-out and a round robin alike.
 * Teams that have beaten each other in a circle go by their points in the playoff.
 */
export function placesByPlayoff<Key>(level: readonly Key[], playoffs: readonly Playoff<Key>[]): Map<Key, number> {
  const amongThem = playoffs.filter(({ teams }) => teams.every(({ team }) => level.includes(team)));
  const met = meetingsIn(amongThem.filter(({ after }) => after === amongThem[0]?.after));
  const beaten = new Map(level.map((team) => [team, beatenBy(team, met)]));
  if (level.every((team) => beaten.get(team)?.size === 0)) return new Map();

  const points = new Map(level.map((team) => [team, pointsOf(team, met)]));
  function isAhead(one: Key, other: Key): boolean {
    if (!beaten.get(one)?.has(other)) return false;
    return !beaten.get(other)?.has(one) || (points.get(one) as number) > (points.get(other) as number);
  }
  const rows = level.map((team) => {
    const ahead = level.filter((other) => isAhead(other, team));
    const wentOutIn = Math.max(0, ...ahead.flatMap((other) => met.get(team)?.get(other)?.week ?? []));
    return { team, behind: ahead.length, wentOutIn };
  });
  const places = ranked(rows, (a, b) => a.behind - b.behind || b.wentOutIn - a.wentOutIn);
  return new Map(places.map(({ item, place }) => [item.team, place]));
}

type Met<Key> = ReadonlyMap<Key, ReadonlyMap<Key, Meetings>>;

function meetingsIn<Key>(playoffs: readonly Playoff<Key>[]): Met<Key> {
  const met = new Map<Key, Map<Key, Meetings>>();
  for (const { week, teams } of playoffs) {
    for (const { team, points } of teams) {
      const own = met.get(team) ?? new Map<Key, Meetings>();
      for (const { team: other } of teams)
        if (other !== team) own.set(other, { week, points: points + (own.get(other)?.points ?? 0) });
      met.set(team, own);
    }
  }
  return met;
}

function pointsOf<Key>(team: Key, met: Met<Key>): number {
  let total = 0;
  for (const { points } of met.get(team)?.values() ?? []) total += points;
  return total;
}

/** Those whom a team has beaten, and those whom they have beaten in turn. */
function beatenBy<Key>(team: Key, met: Met<Key>): Set<Key> {
  const reached = new Set([team]);
  for (const winner of reached) {
    for (const [other, { points }] of met.get(winner) ?? [])
      if (points > (met.get(other)?.get(winner)?.points as number)) reached.add(other);
  }
  reached.delete(team);
  return reached;
}
