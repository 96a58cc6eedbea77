import { FileError, type Notice } from "../../../files/errors.ts";
import { joinGames } from "../../../files/league/nights.ts";
import type { NightRow } from "../../../files/league/rows.ts";
import { matchesOf } from "../../../files/league/sides.ts";
import { isOfTeam } from "../../../files/league/team-totals.ts";
import { LeagueError, type Line, type Side } from "../../../league/index.ts";
import { dayOfLine, hasScore, isBowled, slotCountOf } from "../../../league/league.ts";
import type { TypedScores } from "../../../protocol/schemas/league/leagues.ts";
import type { LeagueState, Week } from "../log/state.ts";
import type { Names } from "../reading/names.ts";
import { linesOf, slotsOnLanes } from "../reading/slot-results.ts";
import { startersOf } from "../reading/starters.ts";
import type { TeamRow } from "./match-teams.ts";

/** One team's part of a file, and what it is read against. */
export interface TeamInFile {
  readonly state: LeagueState;
  readonly week: Week;
  readonly names: Names;
  readonly team: number;
  readonly rows: readonly TeamRow[];
  readonly hasGameRows: boolean;
  /** Its rows follow one another. In a file that is sorted by name or by score, their order is no lineup. */
  readonly isInOrder: boolean;
  readonly notice: Notice;
}

const lineupSizeOf = ({ week, team }: TeamInFile): number => slotsOnLanes(week, team) ?? week.lineupSize;

/** The scores to type for a team, or null if the file has none. Whoever the file leaves room for keeps theirs. */
export function nightOfTeam(given: TeamInFile): TypedScores | null {
  const { week, names, team } = given;
  const rows = rowsThatCount(given);
  const side = rows.length > 0 ? matchesOf(rows)[0]?.sides[0] : undefined;
  if (!side) return null;

  const isNumbered = rows.some(({ slot }) => slot !== null);
  const lines = isNumbered ? side.lines : inTheirSlots(given, withoutReplaced(given, side.lines));
  const dated = lines.map((line) => ({ ...line, bowledOn: dayBowled(given, line, side) }));

  const night = week.typed.get(team);
  const kept: Line[] = [];
  for (const line of night?.lines.filter(hasScore) ?? []) {
    const { slot, games } = line;
    const bowler = names.bowlerOrVacancy(line.bowlerId);
    const isInFile = lines.some((other) => other.slot === slot || (bowler !== null && other.bowler === bowler));
    if (night && !isInFile) kept.push({ bowler, slot, games, bowledOn: dayOfLine(line, night) });
  }
  const totals =
    side.totals ?? (kept.length > 0 || slotCountOf(lines) < lineupSizeOf(given) ? night?.totals : undefined);
  return { ...underOneDay([...dated, ...kept].sort((a, b) => a.slot - b.slot)), ...(totals && { totals }) };
}

function rowsThatCount({ state, week, names, team, rows, hasGameRows, notice }: TeamInFile): NightRow[] {
  const named = rows.map((row) => ({ week: week.number, lane: 1, ...row, team: names.team(team) }));
  const numbers = new Set(rows.flatMap(({ gameNumber }) => gameNumber ?? []));
  const last = Math.max(0, ...numbers);
  if (last > numbers.size && last <= state.gamesPerNight)
    throw new FileError("bad-row", `${names.team(team)} has game ${last}, but not all the games before it.`);

  const nights: readonly NightRow[] = hasGameRows ? joinGames(named) : named;
  const hasTotals = nights.some(({ bowler }) => bowler !== null && isOfTeam(bowler));
  const empty = hasTotals ? [] : nights.filter((row) => !hasScore(row));
  for (const { line, bowler } of empty) if (bowler) notice(`Line ${line} was passed over: ${bowler} has no games.`);
  return nights.filter((row) => !empty.includes(row));
}

/** A captain lists the member who was absent as well as the substitute who took their place. */
function withoutReplaced(given: TeamInFile, lines: readonly Line[]): readonly Line[] {
  const [size, count] = [lineupSizeOf(given), slotCountOf(lines)];
  if (count <= size) return lines;
  const bowling = new Set(lines.filter(({ games }) => games.some(isBowled)).map(({ slot }) => slot));
  const name = given.names.team(given.team);
  if (bowling.size !== size) {
    const reason = `Week ${given.week.number}: ${name} has ${count} bowlers in the file, and a lineup has ${size}.`;
    throw new LeagueError("invalid-lineup", `${reason} Leave out whoever was replaced by a substitute.`);
  }
  for (const { slot, bowler } of lines)
    if (!bowling.has(slot)) given.notice(`${bowler ?? "A vacancy"} was left out, since ${name} had a full lineup.`);
  const slots = [...bowling].sort((a, b) => a - b);
  return lines.filter(({ slot }) => bowling.has(slot)).map((line) => ({ ...line, slot: slots.indexOf(line.slot) + 1 }));
}

/** A whole lineup is in the file's order. Otherwise bowlers keep the slots that they have, and substitutes take the rest. */
function inTheirSlots(given: TeamInFile, lines: readonly Line[]): readonly Line[] {
  const { state, week, names, team, isInOrder } = given;
  const size = lineupSizeOf(given);
  const isWhole = slotCountOf(lines) === size;
  if (isWhole && isInOrder && slotsOnLanes(week, team) === undefined) return lines;

  const present = linesOf(week, team, state.gamesPerNight);
  const holders = [...present, ...startersOf(week, team).map((bowler, index) => ({ bowler, slot: index + 1 }))];
  const slots = new Map<number, number>();
  const free = new Set(Array.from({ length: size }, (_, index) => index + 1));
  function place(line: Line, slot: number | undefined): void {
    if (slot !== undefined && !slots.has(line.slot) && free.delete(slot)) slots.set(line.slot, slot);
  }
  for (const { bowler, slot } of holders)
    for (const line of lines) if (line.bowler === names.bowlerOrVacancy(bowler)) place(line, slot);

  const isUnscored = (slot: number): boolean => !present.some((line) => line.slot === slot && hasScore(line));
  const isUnbowled = (slot: number): boolean =>
    !present.some((line) => line.slot === slot && line.games.some(isBowled));
  for (const line of lines) {
    place(line, [...free].find((slot) => isWhole || isUnscored(slot)) ?? [...free].find(isUnbowled));
    if (slots.has(line.slot)) continue;
    const reason = `Week ${week.number}: ${names.team(team)} has no free slot for ${line.bowler ?? "a vacancy"}.`;
    throw new LeagueError("invalid-lineup", `${reason} List the whole team in the file.`);
  }
  return lines.map((line) => ({ ...line, slot: slots.get(line.slot) as number }));
}

/** Null is the week's night. Where the file has no date, a pre-bowl that was typed keeps its own. */
function dayBowled({ week, names, team }: TeamInFile, line: Line, side: Side): string | null {
  const inFile = dayOfLine(line, side);
  if (inFile !== null) return inFile === week.date ? null : inFile;
  const night = week.typed.get(team);
  const typed = night?.lines.find((own) => names.bowlerOrVacancy(own.bowlerId) === line.bowler && hasScore(own));
  return night && typed ? dayOfLine(typed, night) : null;
}

/** The team has a day of its own only if all who bowled share it. */
function underOneDay(lines: readonly Line[]): TypedScores {
  const hasBowled = ({ games }: Line): boolean => games.some(isBowled);
  const [day = null, another] = new Set(lines.filter(hasBowled).map(({ bowledOn = null }) => bowledOn));
  const bowledOn = another === undefined ? day : null;
  return { bowledOn, lines: lines.map((line) => (hasBowled(line) ? line : { ...line, bowledOn })) };
}
