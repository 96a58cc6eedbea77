import { NAMING_ROLES } from "../columns/bowler.ts";
import { listOf } from "../columns/describe.ts";
import { placeOf } from "../columns/find.ts";
import { meaningOf } from "../columns/languages.ts";
import { Columns, familyOf } from "../columns/mapping.ts";
import { FileError, type Notice } from "../errors.ts";
import { nameKey } from "../names.ts";
import type { Table } from "../table.ts";
import { mappingOf, rolesLacking } from "./columns.ts";
import type { TableKind, TableOptions } from "./kind.ts";

/** The names of sheets whose scores are worked out from others, or were never bowled. */
const NO_NIGHT =
  /total|summary|overall|standing|average|handicap|hdcp|hcp|allevents|template|example|sample|copy|backup|^old|^test|^season$|^all$/;

/** A sheet, with what its first rows show. */
interface Candidate {
  readonly table: Table;
  readonly rank: number;
  /** The roles and families of its columns. */
  readonly roles: readonly string[];
  /** The scores of each row that has some. */
  readonly scores: readonly string[];
}

/** The sheet that the user names, or else the likeliest, with any that carry on from it as nights do. */
export function sheetsMeant(all: readonly Table[], kind: TableKind, options: TableOptions, notice: Notice): Table[] {
  if (options.sheet !== undefined) return [sheetNamed(options.sheet, all)];
  if (all.length === 1) return [...all];
  const candidates = all.map((table) => candidateOf(table, kind, options));
  const best = candidates.reduce((leader, next) => (next.rank > leader.rank ? next : leader));
  const tables = partsWith(best, candidates, kind).map(({ table }) => table);

  const [read, left] = [namesOf(tables), namesOf(all.filter((table) => !tables.includes(table)))];
  if (tables.length === 1) notice(`Only the sheet ${read} was read, not ${left}. Choose another with --sheet.`);
  else notice(`The sheets ${read} were read${left && `, but not ${left}`}. Choose one alone with --sheet.`);
  return tables;
}

const namesOf = (tables: readonly Table[]): string => listOf(tables.map(({ sheet }) => sheet?.name ?? ""));

function sheetNamed(wanted: string, all: readonly Table[]): Table {
  const sheets = all.filter(({ sheet }) => sheet);
  const named = sheets.find(({ sheet }) => nameKey(sheet?.name ?? "") === nameKey(wanted));
  const table = named ?? sheets[Number(wanted.replace(/^#/, "")) - 1];
  if (table) return table;
  const found = sheets.length > 0 ? `Those with something in them are ${namesOf(sheets)}` : "This file has none";
  throw new FileError("unreadable-file", `There is no sheet "${wanted}". ${found}.`);
}

function candidateOf(table: Table, kind: TableKind, { choices = [] }: TableOptions): Candidate {
  const columns = columnsOf(table, kind, { choices });
  const places = columns?.placesOf(kind.scores) ?? [];
  const rows = table.header ? table.first : [];
  const scores = rows
    .map(({ cells }) => places.map((place) => cells[place]).join())
    .filter((row) => /[1-9X]/i.test(row));
  // Each counts for more than all that follow it. So a hidden sheet is read only if the visible ones are empty.
  const merits = [
    !table.sheet?.hidden,
    table.header && choices.every(({ column }) => placeOf(column, table.header.cells) >= 0),
    columns && rolesLacking(columns, kind).length === 0,
    scores.length > 0,
    table.header && kind.isHeader(table.header.cells),
    !NO_NIGHT.test(meaningOf(table.sheet?.name ?? "")),
  ];
  const rank = merits.reduce((sum: number, merit) => 2 * sum + (merit ? 1 : 0), 0);
  const roles = columns?.mapping.columns.flatMap(({ role }) => (role ? familyOf(role) : [])) ?? [];
  return { table, rank, roles, scores };
}

/** A sheet whose header is refused is merely a poor candidate. The refusal comes if it is read all the same. */
function columnsOf(table: Table, kind: TableKind, { choices }: TableOptions): Columns | undefined {
  if (!table.header) return undefined;
  const name = table.sheet?.name ?? "";
  try {
    const mapping = mappingOf(table.header, table.first, kind, choices);
    return new Columns(mapping, kind.impliedBy?.(name, [name, name], mapping));
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

function partsWith(best: Candidate, candidates: readonly Candidate[], kind: TableKind): Candidate[] {
  if (kind.impliedBy) return nightsLike(best, candidates);
  if (!kind.hasSections) return [best];
  // Teams may be on one sheet and bowlers on another, but a second of either is another week's.
  const isOfBowlers = ({ roles }: Candidate): boolean =>
    NAMING_ROLES.some((role) => roles.includes(role)) && !roles.includes("lost");
  const other = candidates.find(
    (own) => own.scores.length > 0 && !own.table.sheet?.hidden && isOfBowlers(own) !== isOfBowlers(best),
  );
  return candidates.filter((own) => own === best || own === other);
}

/** The sheets that are laid out like the best, without those that only show another's scores again. */
function nightsLike(best: Candidate, candidates: readonly Candidate[]): Candidate[] {
  if (best.scores.length === 0) return [best];
  const layoutOf = ({ roles }: Candidate): string => [...new Set(roles)].sort().join();
  const seen = new Set<string>();
  return candidates.filter((candidate) => {
    if (candidate.rank !== best.rank || layoutOf(candidate) !== layoutOf(best)) return false;
    const rows = candidate.table.header ? candidate.table.first : [];
    const names = new Set(rows.map(({ cells }) => cells.filter(Boolean).sort().join()));
    // Lone scores meet by chance, so there the whole row must be the same.
    const marks = candidate.scores[0]?.includes(",") ? candidate.scores : [...names];
    const isCopy = marks.filter((mark) => seen.has(mark)).length > marks.length / 2;
    for (const mark of marks) seen.add(mark);
    return !isCopy;
  });
}
