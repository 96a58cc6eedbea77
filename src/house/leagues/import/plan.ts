import { nameKey } from "../../../files/names.ts";
import type { Pairing } from "../../../league/index.ts";
import { type DoubtfulName, misspeltNames } from "../../../league/near-names.ts";
import type { NewLeague } from "../../../protocol/schemas/league/leagues.ts";
import { checkSize, scoresInMatches } from "../log/size.ts";
import { scheduleAround } from "./joined-season.ts";

/** What can be worked out for a new league without the house. It takes long, so a server has it done on another thread. */
export interface LeaguePlan {
  /** Each week's matches. Null is a position round. */
  readonly schedule: readonly (readonly Pairing[] | null)[];
  /** Everybody whom the league will know, in the order in which they are first named. */
  readonly bowlers: readonly string[];
  /** The names that only its starting figures have, and that seem meant for one of its bowlers. */
  readonly misspelt: readonly DoubtfulName[];
}

export function planLeague(given: NewLeague): LeaguePlan {
  const bowlers = bowlersNamedIn(given);
  const listed = given.bowlers?.map(({ name }) => name) ?? [];
  checkSize({
    scores: scoresInMatches(given.matches ?? []),
    bowlers: new Set([...bowlers, ...listed].map(nameKey)).size,
  });
  const carried = given.start?.bowlers?.map(({ name }) => name) ?? [];
  const misspelt = given.start
    ? misspeltNames(carried, [...bowlersNamedIn({ ...given, start: undefined }), ...listed])
    : [];
  return { schedule: scheduleAround(given), bowlers, misspelt };
}

function bowlersNamedIn(given: NewLeague): string[] {
  const { teams, bowlers = [], otherRosters = [], start, averageChanges = [], categories = [], locks = [] } = given;
  const names = new Set([
    ...teams.flatMap(({ roster }) => roster),
    ...bowlers.filter(({ enteringAverage }) => enteringAverage !== null).map(({ name }) => name),
    ...otherRosters.flatMap(({ roster }) => roster ?? []),
    ...[...(start?.bowlers ?? []), ...averageChanges].map(({ name }) => name),
    ...[...categories, ...locks].map(({ bowler }) => bowler),
  ]);
  for (const { sides } of given.matches ?? [])
    for (const { lines } of sides) for (const { bowler } of lines) names.add(bowler);
  return [...names].filter((name) => name !== null);
}
