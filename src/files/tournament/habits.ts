import { MAX_GAMES } from "../../tournament/limits.ts";
import type { Score } from "../../tournament/tournament.ts";
import { HANDICAP } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import type { Columns } from "../columns/mapping.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { listsChosen } from "./opt-ins.ts";
import type { BowlerRow } from "./rows.ts";

// Directors' ways of writing a sheet, each turned into a row for each bowler in each entry.

/** Rows of a game each, as a row for each series. Without numbers, the games are in the rows' order. */
export function joinGames(rows: readonly BowlerRow[], notice: Notice): BowlerRow[] {
  const byBowler = groupBy(rows, ({ event, entry, squad, name }) => [event, entry, squad, name].join("\n"));
  const again = byBowler.find(({ length }) => length > 1)?.[1];
  if (again?.gameNumber === null)
    notice(`Line ${again.line}: each further row of a bowler, such as this of ${again.name}, is their next game.`);
  const joined = byBowler.flatMap(seriesOfBowler).sort((a, b) => a.line - b.line);
  const length = joined.reduce((most, { games }) => Math.max(most, games.length), 0);
  return joined.map((row) => ({ ...row, games: Array.from({ length }, (_, game) => row.games[game] ?? null) }));
}

/** A game's number that comes round again begins a re-entry. */
function seriesOfBowler(rows: readonly BowlerRow[]): BowlerRow[] {
  const all: { rows: BowlerRow[]; games: Score[] }[] = [];
  for (const [order, row] of rows.entries()) {
    const game = (row.gameNumber ?? order + 1) - 1;
    if (game >= MAX_GAMES) throw new FileError("bad-row", `an event has at most ${MAX_GAMES} games`, row.line);
    let series = all.at(-1);
    if (!series || series.games[game] !== undefined) {
      series = { rows: [], games: [] };
      all.push(series);
    }
    series.rows.push(row);
    series.games[game] = row.games[0] ?? null;
  }
  return all.map(({ rows: own, games }) => {
    const firstGiven = (role: "average" | "handicap"): number | null =>
      own.find((row) => row[role] !== null)?.[role] ?? null;
    const first = own[0] as BowlerRow;
    const optIns = { ...first.optIns };
    for (const kind of own.flatMap((row) => listsChosen(row.optIns))) optIns[kind] = true;
    return { ...first, average: firstGiven("average"), handicap: firstGiven("handicap"), optIns, games };
  });
}

/** A team's name may stand only beside its first bowler, as when merged cells are saved as CSV. */
export function withEntriesFilledDown(rows: readonly BowlerRow[], notice: Notice): BowlerRow[] {
  const filled = new Map<BowlerRow, string | null>();
  for (const own of groupBy(rows, ({ event }) => event)) {
    const named = own.flatMap(({ entry }) => entry ?? []);
    const isEachNamedOnce = own[0].entry !== null && new Set(named).size === named.length;
    if (!isEachNamedOnce || own.length < 2 * named.length) continue;
    let entry = own[0].entry;
    for (const row of own) {
      entry = row.entry ?? entry;
      if (row.entry === null) filled.set(row, entry);
    }
  }
  const [first] = filled.keys();
  if (first) notice(`Line ${first.line}: a bowler with no entry, such as ${first.name}, is in the one above.`);
  return rows.map((row) => ({ ...row, entry: filled.get(row) ?? row.entry }));
}

/** A series of nothing but zeros was not bowled, and must earn no handicap. */
export function withoutZeroSeries(rows: readonly BowlerRow[], notice: Notice): BowlerRow[] {
  return rows.map((row) => {
    const { line, name, games } = row;
    if (!games.includes(0)) return row;
    if (games.some((game) => typeof game === "number" && game > 0)) {
      notice(`Line ${line}: ${name}'s 0 is counted as a game bowled, with its handicap. For an absence write A.`);
      return row;
    }
    notice(`Line ${line}: every game of ${name}'s is 0, so they count as missed, with no handicap.`);
    return { ...row, games: games.map((game) => (game === 0 ? "absent" : game)) };
  });
}

export function noticeUnreadHandicaps({ mapping }: Columns, hasGames: boolean, notice: Notice): void {
  const place = mapping.columns.findIndex(({ heading }) => HANDICAP.includes(meaningOf(heading)));
  if (place < 0 || mapping.columns.some(({ role }) => role === "handicap")) return;
  notice(
    hasGames
      ? `This is ranked without handicap. To add the file's to each game, give --column handicap=#${place + 1}.`
      : "The file's handicaps are not read. Each is worked out from the bowler's average, by the tournament's rules.",
  );
}
