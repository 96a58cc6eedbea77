import { MAX_GAMES } from "../../tournament/limits.ts";
import { MissingColumn } from "../columns/describe.ts";
import { findColumns, type Role } from "../columns/find.ts";
import { AVERAGE, BOWLER, NUMBERED_GAME } from "../columns/headings.ts";
import { type ColumnChoice, Columns } from "../columns/mapping.ts";
import { FileError } from "../errors.ts";
import { headerKey, type Row } from "../table.ts";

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
  { name: "bowler", headings: BOWLER },
  { name: "first-name", headings: ["firstname", "first", "givenname"], fits: ({ has }) => !has("bowler") },
  { name: "surname", headings: ["lastname", "last", "surname", "familyname"], fits: ({ has }) => has("first-name") },
  { name: "average", headings: AVERAGE },
  { name: "category", headings: ["category", "class", "division", "div"] },
  { name: "squad", headings: ["squad", "squadname", "squadno", "shift"] },
];

/** A list of entries has no games, so any that it holds show as not read. */
export const tournamentRoles = (needsGames: boolean): readonly Role[] =>
  needsGames ? [...ROLES_OF_AN_ENTRY, { name: "game#", headings: NUMBERED_GAME }] : ROLES_OF_AN_ENTRY;

export function isTournamentHeader(cells: readonly string[]): boolean {
  const keys = cells.map(headerKey).filter(Boolean);
  const isHeading = (key: string): boolean =>
    ROLES_OF_AN_ENTRY.some(({ headings }) => Array.isArray(headings) && headings.includes(key));
  const known = keys.filter(isHeading).length;
  const hasGames = keys.some((key) => NUMBERED_GAME.test(key) && /\D/.test(key));
  return known >= 2 || (known === 1 && (keys.length === 1 || hasGames));
}

/** A row is one bowler in one entry. */
export function tournamentColumns(
  header: Row,
  choices: readonly ColumnChoice[] | undefined,
  needsGames: boolean,
): Columns {
  const columns = new Columns(findColumns(header, [], tournamentRoles(needsGames), choices));
  if (!columns.has("bowler") && !columns.has("first-name")) throw new MissingColumn(columns.mapping, "bowler");
  if (needsGames && !columns.has("game#")) throw new MissingColumn(columns.mapping, "game1");
  if (columns.numbered("game#").length > MAX_GAMES)
    throw new FileError("bad-header", `an event has at most ${MAX_GAMES} games`, header.line);
  return columns;
}
