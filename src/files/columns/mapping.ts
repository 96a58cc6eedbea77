import { FileError } from "../errors.ts";
import type { Row } from "../table.ts";

// A table is read in two steps: `findColumns` says what each column is, and a reader then takes the rows by role.

export interface Column {
  readonly heading: string;
  /** Such as `bowler` or `game2`. Null if the column is not read. */
  readonly role: string | null;
  /** In a refusal, the role that it seems to have. */
  readonly suggested?: string;
}

/** What each column of a table is. It is plain data, so it can be printed, or sent to a page and shown as pickers. */
export interface Mapping {
  /** The header's. */
  readonly line: number;
  readonly columns: readonly Column[];
  /** The roles that a column could be given. `#` stands for a number. */
  readonly roles: readonly string[];
  /** A workbook's filled sheets. */
  readonly sheets?: readonly { readonly name: string; readonly isRead: boolean }[];
}

/** The user's word on one column. It overrules whatever would have been found. */
export interface ColumnChoice {
  /** One of the table's roles, or `ignore`. */
  readonly role: string;
  /** Its heading, or its place, such as `#3`. */
  readonly column: string;
}

/** The choices in a text such as `bowler=JUGADOR,score=#3`. */
export function choicesIn(text: string | undefined): ColumnChoice[] | undefined {
  return text?.split(",").map((choice) => {
    const equals = choice.indexOf("=");
    return { role: choice.slice(0, equals).trim().toLowerCase(), column: choice.slice(equals + 1).trim() };
  });
}

export const headingsOf = ({ columns }: Mapping): string[] => columns.map(({ heading }) => heading);

export const unreadHeadings = ({ columns }: Mapping): string[] =>
  columns.filter(({ role }) => role === null).map(({ heading }) => heading);

/** `game#` for `game2`. */
export const familyOf = (role: string): string => role.replace(/\d+/g, "#");

const numbersOf = (role: string): number[] => role.match(/\d+/g)?.map(Number) ?? [];

/** Finds a row's cells by their roles. */
export class Columns {
  readonly mapping: Mapping;
  readonly #places = new Map<string, number>();
  readonly #implied: Readonly<Record<string, string>>;

  /** `implied` gives what every row has in roles that no column has, such as the week that a sheet is named after. */
  constructor(mapping: Mapping, implied: Readonly<Record<string, string>> = {}) {
    this.mapping = mapping;
    this.#implied = implied;
    for (const [place, { role }] of mapping.columns.entries()) if (role) this.#places.set(role, place);
  }

  /** It takes a role or a family. */
  has(role: string): boolean {
    return [...this.#places.keys(), ...Object.keys(this.#implied)].some(
      (own) => own === role || familyOf(own) === role,
    );
  }

  placeOf(role: string): number | undefined {
    return this.#places.get(role);
  }

  /** The places of the columns that have one of some roles or families. */
  placesOf(roles: readonly string[]): number[] {
    return [...this.#places].filter(([role]) => roles.includes(familyOf(role))).map(([, place]) => place);
  }

  /** The same, if some columns had other roles. */
  with(changes: readonly { readonly role: string; readonly place: number }[]): Columns {
    const columns = this.mapping.columns.map(({ heading, role }, place) => ({
      heading,
      role: changes.find((change) => change.place === place)?.role ?? role,
    }));
    return new Columns({ ...this.mapping, columns }, this.#implied);
  }

  /** Empty if the table has no such column. */
  cell({ cells }: Row, role: string): string {
    const place = this.#places.get(role);
    return place === undefined ? (this.#implied[role] ?? "") : (cells[place] ?? "");
  }

  /** A cell with each run of spaces and line breaks as one space. */
  text(row: Row, role: string): string {
    return this.cell(row, role).replace(/\s+/g, " ");
  }

  /** Whether a row has nothing in any column that is read, like a note in the margin. */
  isBlank({ cells }: Row): boolean {
    for (const place of this.#places.values()) if (cells[place]) return false;
    return true;
  }

  /** The places of a family's columns, grouped by their first number and in the order of their second. */
  numbered(family: string): number[][] {
    const members = [...this.#places].filter(([role]) => familyOf(role) === family);
    members.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
    const groups: number[][] = [];
    for (const [role, place] of members) {
      const [number] = numbersOf(role);
      if (number === groups.length + 1) groups.push([]);
      const group = groups.at(-1);
      if (!group || number !== groups.length)
        throw new FileError("bad-header", misnumbering(family), this.mapping.line);
      group.push(place);
    }
    return groups;
  }
}

export const misnumbering = (family: string): string =>
  `the ${family.replace(/#.*/, "")}s must be numbered 1, 2, 3 and so on, each once`;
