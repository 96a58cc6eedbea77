import type { Explained } from "../competition/handicap.ts";
import { sum } from "../competition/numbers.ts";
import type { Rating } from "./averages.ts";
import { teamHandicapOf } from "./handicap.ts";
import { type Line, slotCountOf } from "./league.ts";
import type { LeagueRules } from "./rules.ts";
import { ratingOfGame } from "./team-night.ts";

export interface RatedSide {
  readonly lines: readonly Line<unknown>[];
  readonly ratings: readonly (Rating | null)[];
}

/** What a team gets in each game, where only the weaker of the two has a handicap. */
export function teamHandicaps(own: RatedSide, theirs: RatedSide, gameCount: number, rules: LeagueRules): Explained[] {
  return Array.from({ length: gameCount }, (_, game) => {
    const [average, opponents] = [teamAverage(own, game, rules), teamAverage(theirs, game, rules)];
    if (average < opponents) return teamHandicapOf(average, opponents, rules);
    return { value: 0, why: `none, with a team average of ${average} against ${opponents}` };
  });
}

const teamAverage = (side: RatedSide, game: number, rules: LeagueRules): number =>
  sum(ratingsInGame(side, game, rules).map(({ average }) => average));

/** What each slot is rated at in a game, whether or not it has its score. */
export function ratingsInGame({ lines, ratings }: RatedSide, game: number, rules: LeagueRules): Rating[] {
  const ofSlots = [];
  for (let slot = 1; slot <= slotCountOf(lines); slot++) {
    const line = lineIn(lines, slot, game);
    if (line) ofSlots.push(ratingOfGame(line.games[game] ?? null, ratings[lines.indexOf(line)] ?? null, rules));
  }
  return ofSlots;
}

/** Who has a slot in a game. Until it has a score, that is a substitute who has just come in, or whoever had it last. */
function lineIn(lines: readonly Line<unknown>[], slot: number, game: number): Line<unknown> | undefined {
  const ofSlot = lines.filter((line) => line.slot === slot);
  const lastGame = ({ games }: Line<unknown>): number => games.findLastIndex((score) => score !== null);
  return (
    ofSlot.find(({ games }) => (games[game] ?? null) !== null) ??
    ofSlot.find((line) => lastGame(line) < 0) ??
    ofSlot.sort((a, b) => lastGame(b) - lastGame(a))[0]
  );
}
