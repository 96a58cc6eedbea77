import { highestFirst, levelGroups, ranked } from "../competition/places.ts";
import type { Adjustment, Carried, TeamStart } from "./league.ts";
import type { MatchTotals } from "./match.ts";
import { type Playoff, placesByPlayoff } from "./playoffs.ts";

export interface Standing<Key = string> {
  /** Teams that neither points, a playoff nor pins tell apart share a place. */
  readonly place: number;
  /** Among the teams that are level with it on points, if a playoff has placed them. */
  readonly playoffPlace?: number;
  readonly team: Key;
  readonly division: string | null;
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
  /** Of the points on offer, from 0 to 100. Null before any are. */
  readonly percentage: number | null;
  /** With handicap. */
  readonly pins: number;
  readonly scratchPins: number;
  readonly why: string;
}

/** What counts in a table besides its matches. */
export interface StandingsExtras<Key> {
  readonly carried: Carried<Key>["teams"];
  readonly adjustments: readonly Adjustment<Key>[];
  readonly playoffs: readonly Playoff<Key>[];
  readonly divisions?: ReadonlyMap<Key, string> | undefined;
}

/** By points won, then by a playoff, then by total pins with handicap. */
export function standingsOf<Key>(
  teams: Iterable<Key>,
  matches: readonly MatchTotals<Key>[],
  extras: StandingsExtras<Key>,
): Standing<Key>[] {
  const rows = new Map(Array.from(teams, (team) => [team, firstRow(team, extras.carried.get(team))]));
  for (const result of matches.flatMap((match) => match.teams)) {
    const row = rows.get(result.team);
    if (!row) continue;
    row.won += result.points;
    row.lost += result.lost;
    row.unearned += result.unearned;
    row.pins += result.series;
    for (const scratch of result.scratch) row.scratchPins += scratch ?? 0;
  }
  for (const { week, team, points, lost = 0, note } of extras.adjustments) {
    const row = rows.get(team);
    if (!row) continue;
    row.won += points;
    row.lost += lost;
    row.notes.push(`Adjusted in week ${week} by ${points} won and ${lost} lost: ${note}`);
  }
  const standings = Array.from(rows.values(), ({ notes, ...row }) => {
    const { team, won, lost, unearned } = row;
    const offered = won + lost + unearned;
    const percentage = offered <= 0 ? null : Math.round((1000 * won) / offered) / 10;
    const share = `${won} / (${won} won + ${lost} lost + ${unearned} unearned) = ${percentage}%`;
    const why = [percentage === null ? "No points yet" : share, ...notes].join("\n");
    return { place: 0, ...row, division: extras.divisions?.get(team) ?? null, percentage, why };
  });
  return placed(levelOnPoints(standings).flatMap((level) => withPlayoffPlaces(level, extras.playoffs)));
}

/** The rows from the most points to the fewest, with those that are level in one group. */
export const levelOnPoints = <Key>(standings: readonly Standing<Key>[]): Standing<Key>[][] =>
  levelGroups(
    standings,
    highestFirst(({ won }) => won),
  );

function withPlayoffPlaces<Key>(level: Standing<Key>[], playoffs: readonly Playoff<Key>[]): Standing<Key>[] {
  if (level.length < 2 || playoffs.length === 0) return level;
  const places = placesByPlayoff(
    level.map(({ team }) => team),
    playoffs,
  );
  return places.size === 0 ? level : level.map((row) => ({ playoffPlace: places.get(row.team) as number, ...row }));
}

/** A sheet that gives no scratch pins has them counted like the others. */
function firstRow<Key>(team: Key, start: Omit<TeamStart, "name"> | undefined) {
  const { won = 0, lost = 0, unearned = 0, pins = 0, scratchPins = pins } = start ?? {};
  const notes = start ? [`Carried in: ${won} won and ${lost} lost`] : [];
  return { team, won, lost, unearned, pins, scratchPins, notes };
}

function placed<Key>(standings: readonly Standing<Key>[]): Standing<Key>[] {
  const byPlayoff = ({ playoffPlace = 1 }: Standing<Key>): number => playoffPlace;
  const places = ranked(standings, (a, b) => b.won - a.won || byPlayoff(a) - byPlayoff(b) || b.pins - a.pins);
  return places.map(({ item, place }) => ({ ...item, place }));
}

export const byName = (one: string, other: string): number => one.localeCompare(other, "en", { numeric: true });

/** The table of each division, with places of its own. Teams that have none come last, or are the only table. */
export function byDivision<Key>(
  standings: readonly Standing<Key>[],
): { name: string | null; standings: Standing<Key>[] }[] {
  const names = [...new Set(standings.flatMap(({ division }) => division ?? []))].sort(byName);
  return [...names, null]
    .map((name) => ({ name, standings: placed(standings.filter(({ division }) => division === name)) }))
    .filter((division) => division.standings.length > 0);
}

/** The order in which a position round pairs teams: within each division, and then those left over. */
export function orderOfPositions<Key>(standings: readonly Standing<Key>[]): Key[] {
  const paired: Standing<Key>[] = [];
  for (const { standings: rows } of byDivision(standings))
    paired.push(...(rows.length % 2 === 0 ? rows : rows.slice(0, -1)));
  return [...new Set([...paired, ...standings].map(({ team }) => team))];
}
