import { LeagueError, type Match } from "../../../league/index.ts";
import { MAX_LEAGUE_BOWLERS, MAX_LEAGUE_SCORES } from "../../../protocol/limits.ts";
import { type LeagueState, laneGamesIn, type Week } from "./state.ts";

export interface Size {
  readonly scores: number;
  readonly bowlers: number;
}

/** A line takes as much memory as several scores, so it counts as at least three. */
const scoresInLine = ({ games }: { readonly games: readonly unknown[] }): number => Math.max(3, games.length);

export function scoresInMatches(matches: readonly Match[]): number {
  let scores = 0;
  for (const { sides } of matches)
    for (const { lines } of sides) for (const line of lines) scores += scoresInLine(line);
  return scores;
}

function scoresIn(week: Week): number {
  let scores = 0;
  for (const { lines } of week.typed.values()) for (const line of lines) scores += scoresInLine(line);
  for (const { game } of laneGamesIn(week)) for (const side of game.sides) scores += side.length;
  return scores;
}

export function sizeOf({ weeks, bowlers }: LeagueState): Size {
  let scores = 0;
  for (const week of weeks) scores += scoresIn(week);
  return { scores, bowlers: bowlers.size };
}

/** A league that was stored larger than this still opens and can be corrected. It only cannot grow. */
export function checkSize(size: Size, before: Size = { scores: 0, bowlers: 0 }): void {
  function tooMany(most: number, what: string): LeagueError {
    const limit = `${most.toLocaleString("en")} ${what}`;
    return new LeagueError("invalid-schedule", `A league holds at most ${limit}. Split it in two.`);
  }
  if (size.scores > Math.max(MAX_LEAGUE_SCORES, before.scores)) throw tooMany(MAX_LEAGUE_SCORES, "scores");
  if (size.bowlers > Math.max(MAX_LEAGUE_BOWLERS, before.bowlers)) throw tooMany(MAX_LEAGUE_BOWLERS, "bowlers");
}
