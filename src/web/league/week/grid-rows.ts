import type { Line, Score } from "../../../league/index.ts";
import { dayOfLine, hasScore, isBowled } from "../../../league/league.ts";
import { formatScore, parseScore, SCORE_SPELLINGS } from "../../../league/score-text.ts";
import type { League, LeagueWeek } from "../../../protocol/index.ts";
import { lineupIn, resultOfTeam, rosterIn, typedFor } from "../lookups.ts";

/** One line of the grid in which a team's night is typed. */
export interface Row {
  readonly bowler: string;
  /** The bowler that the row came with. */
  readonly listed: string;
  readonly slot: number;
  /** Nobody on the roster has its slot. */
  readonly isVacancy: boolean;
  readonly cells: readonly string[];
  /** What the lanes have for each game, which stands where the cell is empty. */
  readonly fromLanes: readonly string[];
  /** Empty for the week's own night. */
  readonly bowledOn: string;
}

export function rowsFor(league: League, week: LeagueWeek, team: number): Row[] {
  const lineup = rosterIn(week, team).slice(0, week.lineupSize);
  const counted = resultOfTeam(week, team)?.lines ?? [];
  const night = typedFor(week, team);
  const length = Math.max(league.gamesPerNight, ...week.typed.map((night) => night.lines[0]?.games.length ?? 0));
  return lineupIn(week, team).map(({ bowler, slot }) => {
    const isOwn = (line: Line): boolean => line.bowler === bowler && line.slot === slot;
    const own = night?.lines.find(isOwn);
    const [typed, games] = [own?.games ?? [], counted.find(isOwn)?.games ?? []];
    const bowledOn = (night && own && hasScore(own) && dayOfLine(own, night)) || "";
    const cells = Array.from({ length }, (_, game) => formatScore(typed[game] ?? null));
    const fromLanes = cells.map((cell, game) => (cell ? "" : formatScore(games[game] ?? null)));
    const isVacancy = bowler === null || lineup[slot - 1] === null;
    return { bowler: bowler ?? "", listed: bowler ?? "", slot, isVacancy, cells, fromLanes, bowledOn };
  });
}

/** Whether it was added for a substitute. */
export const isAdded = (row: Row): boolean => row.fromLanes.length === 0;

/** Rows that were typed a while ago, with what the lanes have for their bowlers now. */
export function withLanesOf(current: readonly Row[], typed: readonly Row[]): Row[] {
  return typed.map((row) => {
    const now = current.find(({ slot, listed }) => slot === row.slot && listed === row.listed);
    return now && !isAdded(row) ? { ...row, fromLanes: now.fromLanes } : row;
  });
}

export const substituteFor = (row: Row): Row => ({
  ...row,
  bowler: "",
  listed: "",
  cells: row.cells.map(() => ""),
  fromLanes: [],
});

const isFilled = ({ cells, fromLanes }: Row, game: number): boolean => !!(cells[game]?.trim() || fromLanes[game]);

/** Whether a row shows a grey V. A slot's first row does, in each game that is vacant and that nobody has filled. */
export function isLeftVacant(rows: readonly Row[], row: Row, game: number): boolean {
  const ofSlot = rows.filter(({ slot }) => slot === row.slot);
  const isVacant = !row.bowler.trim() || ofSlot.some(({ isVacancy }) => isVacancy);
  return ofSlot[0] === row && isVacant && !ofSlot.some((other) => isFilled(other, game));
}

/** What the grid saves. */
export function linesFrom(rows: readonly Row[]): Line[] {
  const lines = withoutReplacedAbsences(rows.map(lineFrom));
  for (const row of rows) {
    const ofSlot = lines.filter(({ slot }) => slot === row.slot);
    // A roster's vacancy in which nothing is typed stays open for a substitute, until the rest of the team is in.
    if (row.isVacancy && !ofSlot.some(hasScore)) continue;
    const isBegun = (game: number): boolean => rows.some((other) => isFilled(other, game));
    const own = ofSlot.find(({ bowler }) => bowler === null);
    const games = row.cells.map((_, game): Score | null =>
      isLeftVacant(rows, row, game) && isBegun(game) ? "vacant" : (own?.games[game] ?? null),
    );
    if (own) lines[lines.indexOf(own)] = { ...own, games };
    else lines.push({ bowler: null, slot: row.slot, games });
  }
  return lines.filter(hasScore);
}

/** An A beside a substitute's score says only why the substitute bowled, as it does in a week's file. */
function withoutReplacedAbsences(lines: readonly Line[]): Line[] {
  return lines.map((line) => {
    const isReplaced = (game: number): boolean =>
      lines.some(({ slot, games }) => slot === line.slot && isBowled(games[game] ?? null));
    return { ...line, games: line.games.map((score, game) => (score === "absent" && isReplaced(game) ? null : score)) };
  });
}

/** The same lines, each with its row's day. A vacancy goes with the team. */
export function withDays(lines: readonly Line[], rows: readonly Row[]): Line[] {
  return lines.map((line) => {
    const row = rows.find(({ bowler, slot }) => bowler.trim() === line.bowler && slot === line.slot);
    return row ? { bowledOn: row.bowledOn || null, ...line } : line;
  });
}

/** Whether one day cannot serve a team, since some of it bowled on another or are still to. */
export function hasSeveralDays(rows: readonly Row[]): boolean {
  return new Set(rows.filter(({ bowler }) => bowler !== "").map(({ bowledOn }) => bowledOn)).size > 1;
}

/** A row that is given to another bowler takes the lanes' scores with it. */
function lineFrom({ bowler: given, listed, slot, cells, fromLanes }: Row): Line {
  const bowler = given.trim();
  const isReassigned = bowler !== "" && bowler !== listed;
  const games = cells.map((cell, game) => {
    const score = parseScore(cell || (isReassigned && fromLanes[game] !== "V" && fromLanes[game]) || "");
    if (score === undefined)
      throw new Error(`${bowler || `Slot ${slot}`}, game ${game + 1}: write ${SCORE_SPELLINGS}.`);
    return score;
  });
  if (isReassigned && games.every((score) => score === null)) throw new Error(`${bowler} has no score yet.`);
  return { bowler: bowler || null, slot, games };
}
