import type { Explained } from "../competition/handicap.ts";
import { sum } from "../competition/numbers.ts";
import type { Rating } from "./averages.ts";
import { gameCountOf, type Match, type TeamTotals } from "./league.ts";
import { type Games, pointsOf, scratchOf, totalOf, withForfeits } from "./points.ts";
import type { LeagueRules } from "./rules.ts";
import { type RatedSide, ratingsInGame, teamHandicaps } from "./team-difference.ts";
import { type ScoredLine, type SlotPins, type TeamNight, teamNightOf } from "./team-night.ts";

export interface TeamResult<Key = string> {
  readonly team: Key;
  readonly lane: number;
  /** Each game's total with handicap: 0 if it was forfeited, and null until it is bowled. */
  readonly games: readonly (number | null)[];
  readonly scratch: readonly (number | null)[];
  /** The games so far, with handicap. */
  readonly series: number;
  /** The numbers of the games forfeited. */
  readonly forfeited: readonly number[];
  /** With those for its place in the week. */
  readonly points: number;
  readonly lost: number;
  readonly unearned: number;
  /** What each of its lines has won slot against slot. */
  readonly linePoints: readonly number[];
  readonly why: readonly string[];
  readonly lines: readonly ScoredLine<Key>[];
}

export interface MatchResult<Key = string> {
  readonly week: number;
  readonly complete: boolean;
  /** Its points decide the match, and do not count in the standings. */
  readonly playoff?: true;
  readonly teams: readonly TeamResult<Key>[];
}

/** What a season needs of a match. */
export interface MatchTotals<Key = string> {
  readonly week: number;
  readonly teams: readonly Omit<TeamResult<Key>, "lane" | "linePoints" | "why" | "lines">[];
}

export function resultOf<Key>(
  { week, sides }: Match<Key>,
  rules: LeagueRules,
  ratings: readonly (readonly (Rating | null)[])[],
): MatchResult<Key> {
  const gameCount = Math.max(1, ...sides.map(gameCountOf));
  const rated = sides.map(({ lines }, side) => ({ lines, ratings: ratings[side] ?? [] }));
  const handicaps = rated.map((own, side) => {
    const theirs = rated[1 - side];
    return rules.teamDifference && theirs ? teamHandicaps(own, theirs, gameCount, rules) : [];
  });
  const nights = rated.map((own, side) => teamNightOf(own.lines, gameCount, rules, own.ratings, handicaps[side]));
  const played = nights.map((night, side): Games => {
    const totals = sides[side]?.totals;
    return withForfeits(night, rules).map((slots, game) => {
      if (slots || !totals) return slots;
      return asOneSlot(totals, game, rated[side] as RatedSide, handicaps[side]?.[game], rules);
    });
  });
  const teams = sides.map(({ team, lane, lines }, side): TeamResult<Key> => {
    const own = played[side] as Games;
    const night = nights[side] as TeamNight<Key>;
    const { won, lost, unearned, ofLines, why } = pointsOf(own, played[1 - side], rules);
    const handicapWhy = (handicaps[side] as Explained[]).map(
      (given, game) => `Game ${game + 1} handicap: ${given.why}`,
    );
    const games = pinsByGame(own, totalOf);
    return {
      team,
      lane,
      games,
      scratch: pinsByGame(own, scratchOf),
      series: sum(games.filter((total) => total !== null)),
      forfeited: own.map((_, game) => game + 1).filter((game) => own[game - 1] === "forfeit"),
      points: won,
      lost,
      unearned,
      linePoints: lines.map((_, line) => ofLines.get(line) ?? 0),
      why: why.length > 0 ? [...handicapWhy, ...why] : why,
      lines: night.lines,
    };
  });
  return { week, complete: played.every((games) => !games.includes(null)), teams };
}

/** A game of which only the team's total is known, if that is. */
function asOneSlot(
  totals: TeamTotals,
  game: number,
  side: RatedSide,
  ofDifference: Explained | undefined,
  rules: LeagueRules,
): SlotPins[] | null {
  const scratch = totals.scratch[game] ?? null;
  if (scratch === null) return null;
  const ratings = ratingsInGame(side, game, rules);
  const handicap = totals.handicap?.[game] ?? ofDifference?.value ?? sum(ratings.map((rating) => rating.handicap));
  const average = sum(ratings.map((rating) => rating.average));
  return [{ scratch, handicap, average, present: true, line: -1, wholeTeam: ratings.length }];
}

function pinsByGame(games: Games, add: (slots: readonly SlotPins[]) => number): (number | null)[] {
  return games.map((slots) => (slots === "forfeit" ? 0 : slots && add(slots)));
}
