import { type Line, MAX_SLOTS } from "../../league/league.ts";
import { FileError } from "../errors.ts";
import type { NightRow } from "./rows.ts";

/** One team's rows of a night as its lines, each in a slot. */
export function linesOf(given: readonly NightRow[], gameCount: number): Line[] {
  const rows = given.map((row) => ({ ...row, games: row.games.slice(0, gameCount) }));
  if (rows.every(({ slot }) => slot !== null)) return asNumbered(rows);
  const { lines, gap } = withSubstitutes(rows);
  if (!gap) return lines;
  const bowlersIn = (game: number): NightRow[] => rows.filter(({ games }) => games[game] !== null);
  const lineups = Array.from({ length: gameCount }, (_, game) => bowlersIn(game));
  const isRotation =
    lineups.every(({ length }) => length === lineups[0]?.length) &&
    rows.every((row) => lineups.some((lineup) => lineup.includes(row)));
  if (!isRotation) throw emptyGame(gap.game, gap.line);
  return inRotation(lineups);
}

function emptyGame(game: number, line: number): FileError {
  const advice = "Write A for absent or V for vacant, or add the row of the substitute who bowled it";
  return new FileError("bad-cell", `game ${game + 1} is empty. ${advice}`, line);
}

/** Where the file numbers the slots, a game may also be marked as still to be bowled. */
function asNumbered(rows: readonly NightRow[]): Line[] {
  for (const row of rows) {
    const ofSlot = rows.filter(({ slot }) => slot === row.slot);
    for (const game of row.games.keys()) {
      const [first, second] = ofSlot.filter(({ games }) => games[game] !== null);
      if (!first && !ofSlot.some(({ awaited }) => game < awaited)) throw emptyGame(game, row.line);
      if (second) throw new FileError("bad-row", `slot ${row.slot} has two scores in game ${game + 1}`, second.line);
      const again = rows.find((other) => other.line > row.line && bowlsIn(other, game) && other.bowler === row.bowler);
      if (again && bowlsIn(row, game))
        throw new FileError("bad-row", `${row.bowler} bowls game ${game + 1} twice`, again.line);
    }
  }
  return rows.map(({ bowler, slot, games }) => ({ bowler, slot: slot as number, games }));
}

const bowlsIn = ({ games }: NightRow, game: number): boolean => games[game] !== null && typeof games[game] !== "string";

/** A row that fills a teammate's empty games shares their slot. `gap` is a game that is then still empty. */
function withSubstitutes(rows: readonly NightRow[]): { lines: Line[]; gap?: { game: number; line: number } } {
  const slots: { filled: boolean[]; first: NightRow }[] = [];
  const lines: Line[] = [];
  for (const row of rows) {
    const bowled = row.games.map((score) => score !== null);
    const hasRoom = (filled: readonly boolean[]): boolean => bowled.every((has, game) => !(has && filled[game]));
    const completes = (filled: readonly boolean[]): boolean => bowled.every((has, game) => has !== filled[game]);
    const open = bowled.includes(true) ? slots.filter(({ filled }) => hasRoom(filled)) : [];
    let slot = open.find(({ filled }) => completes(filled)) ?? open[0];
    if (!slot) {
      if (slots.length === MAX_SLOTS)
        throw new FileError("bad-row", `a team has at most ${MAX_SLOTS} bowlers a night`, row.line);
      slot = { filled: [], first: row };
      slots.push(slot);
    }
    const { filled } = slot;
    slot.filled = bowled.map((has, game) => has || filled[game] === true);
    lines.push({ bowler: row.bowler, slot: slots.indexOf(slot) + 1, games: row.games });
  }
  const short = slots.find(({ filled }) => filled.includes(false));
  return short ? { lines, gap: { game: short.filled.indexOf(false), line: short.first.line } } : { lines };
}

/** Whoever stays in keeps their slot, and whoever comes in takes a free one. A bowler has a line for each of their slots. */
function inRotation(lineups: readonly (readonly NightRow[])[]): Line[] {
  const lines: { row: NightRow; slot: number; games: Line["games"][number][] }[] = [];
  let inSlots = lineups[0] ?? [];
  for (const [game, lineup] of lineups.entries()) {
    const comingIn = lineup.filter((row) => !inSlots.includes(row));
    inSlots = inSlots.map((row) => (lineup.includes(row) ? row : (comingIn.shift() as NightRow)));
    for (const [index, row] of inSlots.entries()) {
      let line = lines.find((line) => line.row === row && line.slot === index + 1);
      if (!line) {
        line = { row, slot: index + 1, games: lineups.map(() => null) };
        lines.push(line);
      }
      line.games[game] = row.games[game] ?? null;
    }
  }
  return lines.map(({ row, slot, games }) => ({ bowler: row.bowler, slot, games }));
}
