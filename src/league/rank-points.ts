import type { MatchResult, TeamResult } from "./match.ts";
import type { LeagueRules } from "./rules.ts";

/** Something in which all of a week's teams are ranked. */
interface Ranking {
  readonly name: string;
  readonly byPlace: readonly number[];
  /** Null for a team that takes no place. */
  pinsOf(team: TeamResult<unknown>): number | null;
}

function rankingsOf({ rankPoints, petersonPoints }: LeagueRules, gameCount: number): Ranking[] {
  const ofGames = Array.from(
    { length: gameCount },
    (_, game): Ranking => ({
      name: `in game ${game + 1}`,
      byPlace: petersonPoints,
      pinsOf: ({ games, forfeited }) => (forfeited.includes(game + 1) ? null : (games[game] ?? null)),
    }),
  );
  const ofSeries: Ranking = {
    name: "of the week",
    byPlace: rankPoints,
    pinsOf: ({ games, forfeited, series }) =>
      games.includes(null) || forfeited.length === games.length ? null : series,
  };
  return [...ofGames, ofSeries].filter(({ byPlace }) => byPlace.length > 0);
}

/** The most that a team's places can earn it in a week. */
export function mostRankPoints({ rankPoints, petersonPoints }: LeagueRules, gameCount: number): number {
  return Math.max(0, ...rankPoints) + gameCount * Math.max(0, ...petersonPoints);
}

/** A week's matches, with the points for each team's places, with handicap, among those that have their totals. */
export function withRankPoints<Key>(matches: MatchResult<Key>[], rules: LeagueRules): MatchResult<Key>[] {
  const teams = matches.flatMap((match) => match.teams);
  const gameCount = Math.max(0, ...teams.map(({ games }) => games.length));
  let ranked = matches;
  for (const { name, byPlace, pinsOf } of rankingsOf(rules, gameCount)) {
    const bestFirst = teams.flatMap((team) => pinsOf(team) ?? []).sort((a, b) => b - a);
    function placed(team: TeamResult<Key>): TeamResult<Key> {
      const pins = pinsOf(team);
      if (pins === null) return team;
      const place = bestFirst.indexOf(pins) + 1;
      const points = byPlace[place - 1] ?? 0;
      const why = [...team.why, `Place ${place} ${name} with ${pins}, ${points}`];
      return { ...team, points: team.points + points, why };
    }
    ranked = ranked.map((match) => ({ ...match, teams: match.teams.map(placed) }));
  }
  return ranked;
}
