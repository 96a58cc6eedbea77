import { MAX_BOWLERS_ENTERED, MAX_ENTRIES, MAX_TEAM_SIZE } from "../../tournament/limits.ts";
import type { Bytes } from "../bytes.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { Spellings } from "../names.ts";
import type { TableOptions } from "../tables/kind.ts";
import { eachRow, readTables } from "../tables/read.ts";
import { ENTRIES_TABLE, scoresTable } from "./columns.ts";
import { joinGames, noticeUnreadHandicaps, withEntriesFilledDown, withoutZeroSeries } from "./habits.ts";
import { type BowlerRow, rowReader } from "./rows.ts";

const MOST_NOTICES = 5;
const TEAM_EVENT = /\b(?:doubles|pairs|trios|triples|teams?)\b/i;

export interface FileEntry extends Pick<BowlerRow, "line" | "event" | "category" | "squad"> {
  /** Null in singles. */
  readonly name: string | null;
  readonly bowlers: readonly Pick<BowlerRow, "line" | "name" | "average" | "handicap" | "optIns" | "games">[];
}

export interface ReadOptions extends TableOptions {
  readonly highestScore: number;
  readonly needsGames: boolean;
  /** Whether the rules give one. */
  readonly hasHandicap?: boolean;
}

/** A director's spreadsheet as entries, in its order. The first row that cannot be right stops it. */
export async function readEntries(bytes: Bytes, notice: Notice, options: ReadOptions): Promise<FileEntry[]> {
  const rows = await readRows(bytes, notice, options);
  if (rows.length === 0) throw new FileError("unreadable-file", "The file has no entries.");
  const entries = entriesOf(withOneAverage(rows, limited(notice)), limited(notice));
  if (entries.length > MAX_ENTRIES)
    throw new FileError("file-too-large", `A tournament has at most ${MAX_ENTRIES} entries in all its events.`);
  checkSizes(entries);
  for (const event of teamEventsWithoutTeams(entries))
    notice(`Each bowler of ${event} is ranked alone. Name the pairs or teams in a column "entry".`);
  return entries;
}

function limited(notice: Notice): Notice {
  let count = 0;
  return (message) => {
    if (++count <= MOST_NOTICES) notice(count === MOST_NOTICES ? `${message} There may be more like this.` : message);
  };
}

/** Every row, with each name in one spelling. */
async function readRows(bytes: Bytes, notice: Notice, options: ReadOptions): Promise<BowlerRow[]> {
  const { highestScore, needsGames, hasHandicap = false } = options;
  const events = new Spellings();
  const teams = new Spellings();
  const bowlers = new Spellings();
  const rows: BowlerRow[] = [];
  let count = 0;
  for await (const table of readTables(bytes, needsGames ? scoresTable(hasHandicap) : ENTRIES_TABLE, options, notice)) {
    if (!table.header) {
      const wanted = `event, entry, bowler, average${needsGames ? ", game1, game2 and so on" : ""}`;
      throw new FileError("bad-header", `The file has no header. It needs the columns ${wanted}.`);
    }
    const { header, columns } = table;
    if (!hasHandicap) noticeUnreadHandicaps(columns, needsGames, table.notice);
    const read = rowReader(header, columns, highestScore);
    const own: BowlerRow[] = [];
    await eachRow(table, (given) => {
      const row = read(given);
      const event = row.event && events.unify(row.event);
      const entry = row.entry && teams.unify(row.entry);
      own.push({ ...row, event, entry, name: bowlers.unify(row.name) });
      if (++count <= MAX_BOWLERS_ENTERED) return;
      const most = MAX_BOWLERS_ENTERED.toLocaleString("en");
      throw new FileError("file-too-large", `A tournament's file has at most ${most} rows.`);
    });
    const joined = columns.has("score") || columns.has("game") ? joinGames(own, table.notice) : own;
    for (const row of withoutZeroSeries(withEntriesFilledDown(joined, table.notice), limited(table.notice)))
      rows.push(row);
  }
  for (const warning of [...events.warnings("events"), ...bowlers.warnings("bowlers")]) notice(warning);
  return rows;
}

/** An average need be written only once for a bowler. */
function withOneAverage(rows: readonly BowlerRow[], notice: Notice): BowlerRow[] {
  const first = new Map<string, number>();
  for (const { line, name, average } of rows) {
    if (average === null) continue;
    const earlier = first.get(name) ?? average;
    if (earlier !== average) notice(`Line ${line}: ${name}'s average is ${average} here, and ${earlier} above.`);
    first.set(name, earlier);
  }
  return rows.map((row) => ({ ...row, average: row.average ?? first.get(row.name) ?? null }));
}

/** Rows of one event that name the same entry are a pair or a team. One whose bowlers come round again has re-entered. */
function entriesOf(rows: readonly BowlerRow[], notice: Notice): FileEntry[] {
  const groups: [BowlerRow, ...BowlerRow[]][] = [];
  const latest = new Map<string, BowlerRow[]>();
  for (const row of rows) {
    const key = [row.event, row.entry, row.entry === null && row.name].join("\n");
    const group = latest.get(key);
    const earlier = group?.find(({ name }) => name === row.name);
    if (earlier)
      notice(`Line ${row.line}: ${row.name} is on line ${earlier.line} too, so this is taken as a re-entry.`);
    if (!group || earlier) {
      const begun: [BowlerRow] = [row];
      groups.push(begun);
      latest.set(key, begun);
    } else if (group.length < MAX_TEAM_SIZE) {
      group.push(row);
    } else {
      throw new FileError("bad-row", `${row.entry} has more than ${MAX_TEAM_SIZE} bowlers`, row.line);
    }
  }
  return groups.map((group) => {
    const [{ line, event, entry }] = group;
    const isNumbered = group.length === 1 && /^#?\d+$/.test(entry ?? "");
    const firstGiven = (role: "category" | "squad"): string | null => group.find((row) => row[role])?.[role] ?? null;
    const bowlers = group.map(({ line, name, average, handicap, optIns, games }) => ({
      line,
      name,
      average,
      handicap,
      optIns,
      games,
    }));
    const name = isNumbered ? null : entry;
    return { line, event, name, category: firstGiven("category"), squad: firstGiven("squad"), bowlers };
  });
}

/** A misspelt or missing name of a team shows as an entry of another size than the rest. */
function checkSizes(entries: readonly FileEntry[]): void {
  const events = groupBy(entries, ({ event }) => event);
  const usualSizes = new Map(events.map((ofEvent) => [ofEvent[0].event, usualSizeOf(ofEvent)]));
  for (const { event, name, bowlers, line } of entries) {
    const usual = usualSizes.get(event);
    if (bowlers.length === usual) continue;
    const who = name === null ? `${bowlers[0]?.name} is in no entry` : `${name} has ${bowlers.length} of them`;
    const advice = event === null ? ". If these are singles, leave the teams out with --column ignore=HEADING" : "";
    throw new FileError(
      "bad-row",
      `the entries of ${event ?? "this file"} have ${usual} bowlers, and ${who}${advice}`,
      line,
    );
  }
}

/** The size of the entries that most bowlers are in. Of two such it is the larger. */
function usualSizeOf(entries: readonly FileEntry[]): number {
  const bowlersBySize = Array<number>(MAX_TEAM_SIZE + 1).fill(0);
  for (const { bowlers } of entries) (bowlersBySize[bowlers.length] as number) += bowlers.length;
  return bowlersBySize.lastIndexOf(Math.max(...bowlersBySize));
}

function teamEventsWithoutTeams(entries: readonly FileEntry[]): string[] {
  const alone = entries.filter(({ name, bowlers }) => name === null && bowlers.length === 1);
  return [...new Set(alone.flatMap(({ event }) => event ?? []))].filter((event) => TEAM_EVENT.test(event));
}
