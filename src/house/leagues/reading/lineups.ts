import type { Rating } from "../../../league/averages.ts";
import type { Line, MatchResult, Pairing } from "../../../league/index.ts";
import { resultOf } from "../../../league/match.ts";
import { type LeagueState, matchOfTeam } from "../log/state.ts";
import { type RatedWeek, termsOf } from "./season.ts";
import { startersOf } from "./starters.ts";

/**
 * Who bowls in a match, and off what average and handicap. That is whoever has a score or stands on the lanes, and the
 * starters of a team that has neither yet. The pairing may be of a position round that is not drawn.
 */
export function lineupsIn({ gamesPerNight }: LeagueState, rated: RatedWeek, pairing: Pairing): MatchResult<number> {
  const { week, ratingOf } = rated;
  const match = matchOfTeam(week, pairing.teams[0] as number) ?? { ...pairing, games: [] };
  const startingLine = (bowler: number | null, index: number): Line<number> & { rating: Rating | null } => ({
    bowler,
    slot: index + 1,
    games: Array(gamesPerNight).fill(bowler === null ? "vacant" : null),
    rating: bowler === null ? null : ratingOf(bowler),
  });
  const sides = rated.resultOf(match).teams.map(({ team, lane, lines }) => ({
    team,
    lane,
    lines: lines.length > 0 ? lines : startersOf(week, team).map(startingLine),
    totals: week.typed.get(team)?.totals,
  }));
  const ratings = sides.map(({ lines }) => lines.map(({ rating }) => rating));
  return resultOf({ week: week.number, sides }, termsOf(week).rules, ratings);
}
