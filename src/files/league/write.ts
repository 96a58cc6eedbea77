import { dayOfLine, type Line, type Match, type Start } from "../../league/league.ts";
import { formatScore } from "../../league/score-text.ts";
import { toCsv } from "../../reports/writers/csv.ts";
import { AWAITED } from "./rows.ts";
import { HANDICAP_ROW, TEAM_ROW } from "./team-totals.ts";

// The spreadsheets that `readLeague` and `readStart` read.

export function scoresHeader(gameCount: number): string {
  const games = Array.from({ length: gameCount }, (_, game) => `game${game + 1}`);
  return toCsv([["week", "date", "lane", "team", "slot", "bowler", "average", ...games]]);
}

/** The rows of a match, under a header of so many games. */
export function scoreRows(
  { week, sides }: Match,
  gameCount: number,
  averageOf: (bowler: string) => number | null,
): string {
  const rows = [];
  for (const side of sides) {
    const { team, lane, lines, bowledOn = null, totals } = side;
    for (const line of lines) {
      const { bowler, slot } = line;
      const games = Array.from({ length: gameCount }, (_, game) => cellOf(line, game, lines));
      rows.push([week, dayOfLine(line, side), lane, team, slot, bowler, bowler && averageOf(bowler), ...games]);
    }
    if (totals) rows.push([week, bowledOn, lane, team, null, TEAM_ROW, null, ...totals.scratch]);
    if (totals?.handicap) rows.push([week, bowledOn, lane, team, null, HANDICAP_ROW, null, ...totals.handicap]);
  }
  return toCsv(rows);
}

function cellOf({ slot, games }: Line, game: number, team: readonly Line[]): string {
  const isScored = team.some((line) => line.slot === slot && (line.games[game] ?? null) !== null);
  return game < games.length && !isScored ? AWAITED : formatScore(games[game] ?? null);
}

export function startCsv({
  week = null,
  teams = [],
  bowlers = [],
}: Omit<Start, "week"> & { week?: number | null }): string {
  const rows: (string | number | null)[][] = [
    ["week", "team", "bowler", "games", "pins", "scores", "won", "lost", "unearned", "scratch pins"],
  ];
  for (const { name, won, lost, unearned = null, pins = null, scratchPins = null } of teams)
    rows.push([week, name, null, null, pins, null, won, lost, unearned, scratchPins]);
  for (const { name, games, pins, scores = [], points = null } of bowlers)
    rows.push([week, null, name, games, pins, scores.join(" "), points, null, null, null]);
  return toCsv(rows);
}
