import { BOWLER_ROLES, NAMING_ROLES } from "../columns/bowler.ts";
import type { Evidence, Role } from "../columns/find.ts";
import { type Guess, guessBowler, guessScores, type UnreadColumn } from "../columns/guesses.ts";
import { AVERAGE, GAME_NUMBER, HANDICAP, NUMBERED_GAME, SCRATCH } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import type { Columns } from "../columns/mapping.ts";
import { groupBy } from "../group-by.ts";
import type { Row } from "../table.ts";
import type { TableKind } from "../tables/kind.ts";
import { OPT_IN_ROLES } from "./opt-ins.ts";

const EVENT = ["event", "eventname", "events"];
const ENTRY = [
  "entry",
  "entryname",
  "teamname",
  "team",
  "pair",
  "pairname",
  "teampair",
  "pairteam",
  "entryno",
  "teamno",
];

const ROLES_OF_AN_ENTRY: readonly Role[] = [
  { name: "event", headings: EVENT },
  { name: "entry", headings: ENTRY },
  ...BOWLER_ROLES,
  { name: "average", headings: AVERAGE },
  { name: "category", headings: ["category", "class", "division", "div"] },
  { name: "squad", headings: ["squad", "squadname", "squadno", "shift"] },
  ...OPT_IN_ROLES,
];

/** The names of sheets that are parts of one event. */
const SQUAD = /^(?:squad|shift|sheet|tabelle|feuil|hoja|blad)\s*\w{1,2}$/i;

const hasOneGame = ({ has }: Evidence): boolean => has("score", "game1") && !has("game2");

/** The handicaps in a file are taken unasked only where the rules want some, and there is no average to give them. */
const rolesOfScores = (hasHandicap: boolean): readonly Role[] => [
  ...ROLES_OF_AN_ENTRY,
  { name: "handicap", headings: HANDICAP, fits: ({ has }) => hasHandicap && !has("average") },
  { name: "game#", headings: NUMBERED_GAME, fits: ({ has }) => !has("score") },
  { name: "score", headings: [...SCRATCH, "pins", "pinfall", "result"], fits: ({ has }) => !has("game#") },
  { name: "game", headings: GAME_NUMBER, fits: hasOneGame },
];

function isTournamentHeader(cells: readonly string[]): boolean {
  const keys = cells.map(meaningOf).filter(Boolean);
  const isHeading = (key: string): boolean =>
    ROLES_OF_AN_ENTRY.some(({ headings }) => Array.isArray(headings) && headings.includes(key));
  const known = keys.filter(isHeading).length;
  const isGame = (key: string): boolean => SCRATCH.includes(key) || (NUMBERED_GAME.test(key) && /\D/.test(key));
  const hasGames = keys.some(isGame) || (keys.includes("1") && keys.includes("2"));
  return known >= 2 || (known === 1 && (keys.length === 1 || hasGames));
}

function impliedBy(sheet: string, sheetsRead: readonly string[]): Record<string, string> {
  return sheetsRead.length > 1 && !sheetsRead.every((name) => SQUAD.test(name)) ? { event: sheet } : {};
}

/** A row is one bowler in one entry. A list of entries has no games, so any that it holds show as not read. */
export const ENTRIES_TABLE: TableKind = {
  isHeader: isTournamentHeader,
  rolesUnder: () => ROLES_OF_AN_ENTRY,
  needs: [NAMING_ROLES],
  scores: [],
  guesses: guessBowler,
};

/** A row is one bowler in one entry, or with a `score` column one game of theirs. */
export const scoresTable = (hasHandicap: boolean): TableKind => ({
  isHeader: isTournamentHeader,
  rolesUnder: () => rolesOfScores(hasHandicap),
  needs: [NAMING_ROLES, ["game#", "score"]],
  scores: ["game#", "score"],
  guesses(unread, columns, rows) {
    const scores = guessScores(unread, columns, rows);
    return [...guessBowler(unread, columns), ...(scores.length > 0 ? scores : guessGameRows(unread, columns, rows))];
  },
  impliedBy,
});

/** Where every bowler has several rows of a first game, those are far more likely games than re-entries. */
function guessGameRows(unread: readonly UnreadColumn[], columns: Columns, rows: readonly Row[]): Guess[] {
  const place = columns.placeOf("game1");
  if (place === undefined || columns.has("game2") || columns.has("game")) return [];
  const byBowler = groupBy(rows, (row) =>
    ["event", "entry", ...NAMING_ROLES].map((role) => columns.cell(row, role)).join(),
  );
  const counts = (column: UnreadColumn): boolean =>
    byBowler.every((own) => own.every(({ cells }, game) => Number(cells[column.place]) === game + 1));
  const repeating = byBowler.filter(({ length }) => length > 1).length;
  const counter = repeating > 0 ? unread.find(counts) : undefined;
  if (counter) return [{ role: "game", place: counter.place }];
  const isNumbered = NUMBERED_GAME.test(meaningOf(columns.mapping.columns[place]?.heading ?? ""));
  return repeating > byBowler.length / 2 && !isNumbered ? [{ role: "score", place }] : [];
}
