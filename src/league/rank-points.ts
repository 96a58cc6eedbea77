import type { MatchResult, TeamResult } from "./match.ts";
import type { LeagueRules } from "./rules.ts";

const isRanked = ({ games, forfeited }: TeamResult<unknown>): boolean =>
  !games.includes(null) && forfeited.length < games.length;

/** A week's matches, with the points for each team's place by handicap series among those that have finished. */
export function withRankPoints<Key>(matches: MatchResult<Key>[], rules: LeagueRules): MatchResult<Key>[] {
  if (rules.rankPoints.length === 0) return matches;
  const finished = matches.flatMap(({ teams }) => teams.filter(isRanked));
  const bestFirst = finished.map(({ series }) => series).sort((a, b) => b - a);

  function ranked(team: TeamResult<Key>): TeamResult<Key> {
    if (!isRanked(team)) return team;
    const place = bestFirst.indexOf(team.series) + 1;
    const points = rules.rankPoints[place - 1] ?? 0;
    const why = [...team.why, `Place ${place} of the week with ${team.series}, ${points}`];
    return { ...team, points: team.points + points, why };
  }
  return matches.map((match) => ({ ...match, teams: match.teams.map(ranked) }));
}
