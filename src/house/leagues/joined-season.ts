import { pairOf } from "../../bowling/pairs.ts";
import { type Match, type Pairing, type ScheduleOptions, schedule } from "../../league/index.ts";
import { exchanged } from "../../league/schedule.ts";
import { checkPairings } from "./weeks.ts";

/** The last week that most teams have bowled. Scores after it are pre-bowls, and say nothing of that week's other matches. */
export function lastWholeWeek(matches: readonly Match[], teamCount: number): number {
  const sides = new Map<number, number>();
  for (const match of matches) sides.set(match.week, (sides.get(match.week) ?? 0) + match.sides.length);
  const whole = [...sides].flatMap(([week, count]) => (count > teamCount / 2 ? week : []));
  return Math.max(0, ...(whole.length > 0 ? whole : sides.keys()));
}

/** The schedule of a season of which these matches are bowled. */
export function scheduleAround(
  matches: readonly Match[],
  numberOf: (team: string) => number,
  options: ScheduleOptions,
): (readonly Pairing[] | null)[] {
  const bowledIn = (week: number): Pairing[] =>
    matches
      .filter((match) => match.week === week)
      .map(({ sides }) => sides.toSorted((a, b) => a.lane - b.lane))
      .map((sides) => ({ lane: pairOf(sides[0]?.lane ?? 1)[0], teams: sides.map(({ team }) => numberOf(team)) }));
  const played = Array.from({ length: lastWholeWeek(matches, options.teams) }, (_, index) => bowledIn(index + 1));
  const teamIds = new Set(Array.from({ length: options.teams }, (_, index) => index + 1));
  for (const pairings of played) checkPairings(pairings, teamIds);
  return schedule({ ...options, played }).map(
    (pairings, index) => pairings && bowledIn(index + 1).reduce(withMeeting, pairings),
  );
}

function withMeeting(pairings: readonly Pairing[], { teams: [one = 0, other] }: Pairing): readonly Pairing[] {
  if (other === undefined) return pairings;
  const opponentOf = (team: number): number | undefined =>
    pairings.find(({ teams }) => teams.includes(team))?.teams.find((opponent) => opponent !== team);
  const opponent = opponentOf(one);
  return opponent ? exchanged(pairings, opponent, other) : exchanged(pairings, opponentOf(other) ?? one, one);
}
