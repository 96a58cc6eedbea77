import { FileError } from "../errors.ts";
import { headerKey, isWordy, type Row, SAMPLE_LINES } from "../table.ts";
import { listOf } from "./describe.ts";
import { meaningOf } from "./languages.ts";
import { type ColumnChoice, familyOf, type Mapping, misnumbering } from "./mapping.ts";

const IGNORE = "ignore";
const NUMBER_WORDS = new Map(
  Object.entries({ a: 1, b: 2, c: 3, first: 1, second: 2, third: 3, one: 1, two: 2, three: 3, four: 4 }),
);

/** One way to know a column. Each kind of sheet has a list of these, and an earlier one has the first pick. */
export interface Role {
  /** Such as `bowler`, or `game#` for a family of numbered columns. Several entries may share a name. */
  readonly name: string;
  /**
   * As `meaningOf` spells them, the best first. For a family, a pattern that captures its numbers, or a test of each
   * heading and its cells. The columns that pass such a test are numbered in their order.
   */
  readonly headings: readonly string[] | RegExp | ColumnTest;
  /** A heading alone can mislead, since "Game" is as often a game's number, so the cells have their say. */
  readonly fits?: (evidence: Evidence) => boolean;
}

type ColumnTest = (place: number, headings: readonly string[], cells: readonly string[]) => boolean;

export interface Evidence {
  /** The first filled cells of the column, or of a family's first. */
  readonly cells: readonly string[];
  /** The places of the columns in question. */
  readonly places: readonly number[];
  readonly rows: readonly Row[];
  /** Every heading, as `meaningOf` spells it. */
  readonly keys: readonly string[];
  /** Whether some column already has one of these roles or families. */
  has(...roles: string[]): boolean;
}

/** Says what each column is: first as the user chose, and then from the headings and the rows below them. */
export function findColumns(
  header: Row,
  rows: readonly Row[],
  roles: readonly Role[],
  choices: readonly ColumnChoice[] = [],
): Mapping {
  const names = [...new Set(roles.map(({ name }) => name))];
  const search = new Search(header, rows);
  for (const choice of withNumbers(withScoresAsGames(choices), names)) search.choose(choice, names);
  for (const role of roles) search.lookFor(role);
  const columns = header.cells.map((heading, place) => ({ heading, role: search.roleAt(place) }));
  return { line: header.line, columns, roles: names };
}

/** Whether the user's choices show these cells to be the header, in whatever language it is. */
export function isChosenHeader(cells: readonly string[], choices: readonly ColumnChoice[] = []): boolean {
  return choices.some(({ column }) => (isPlace(column) ? isWordy(cells) : placeOf(column, cells) >= 0));
}

/** The first filled cells of a column. */
export function sampleOf(rows: readonly Row[], place: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const cell = cells[place];
    if (cell) sample.push(cell);
    if (sample.length === SAMPLE_LINES) break;
  }
  return sample;
}

/** Several columns of scores are a night's games. */
function withScoresAsGames(choices: readonly ColumnChoice[]): readonly ColumnChoice[] {
  const scores = choices.filter(({ role }) => role === "score");
  if (scores.length < 2) return choices;
  const games = scores.map(({ column }, index) => ({ role: `game${index + 1}`, column }));
  return [...choices.filter(({ role }) => role !== "score"), ...games];
}

/** A family that is given without numbers is numbered in the order given. */
function withNumbers(choices: readonly ColumnChoice[], names: readonly string[]): ColumnChoice[] {
  return choices.map((choice) => {
    if (names.includes(choice.role) || !names.includes(`${choice.role}#`)) return choice;
    const number = choices.filter(({ role }) => role === choice.role).indexOf(choice) + 1;
    return { role: choice.role + number, column: choice.column };
  });
}

/** Whether a heading alone would give a column this role, such as `game2`. */
export function couldHead({ name, headings }: Role, key: string, role: string): boolean {
  if (typeof headings === "function") return false;
  return headings instanceof RegExp ? memberOf(name, headings, key) === role : headings.includes(key);
}

function memberOf(family: string, pattern: RegExp, key: string): string | null {
  const match = pattern.exec(key);
  return match && numberedName(family, match.slice(1).filter(Boolean));
}

const isPlace = (column: string): boolean => /^#\d+$/.test(column);

/** The place of a column that the user names, or -1. */
export function placeOf(column: string, headings: readonly string[]): number {
  if (headings.includes(column)) return headings.indexOf(column);
  if (isPlace(column)) {
    const number = Number(column.slice(1));
    return number <= headings.length ? number - 1 : -1;
  }
  const key = headerKey(column);
  return key === "" ? -1 : headings.map(headerKey).indexOf(key);
}

class Search {
  readonly #header: Row;
  readonly #rows: readonly Row[];
  readonly #keys: readonly string[];
  readonly #found = new Map<number, string>();
  /** The roles and families that a heading has given to a column. */
  readonly #settled = new Set<string>();

  constructor(header: Row, rows: readonly Row[]) {
    this.#header = header;
    this.#rows = rows;
    this.#keys = header.cells.map(meaningOf);
  }

  roleAt(place: number): string | null {
    const role = this.#found.get(place);
    return role === undefined || role === IGNORE ? null : role;
  }

  choose({ role, column }: ColumnChoice, names: readonly string[]): void {
    const { cells } = this.#header;
    if (role !== IGNORE && (role.includes("#") || !names.includes(familyOf(role)))) {
      const known = [...names, IGNORE].map((name) => name.replaceAll("#", "1")).join(", ");
      throw new FileError("bad-header", `No column can be "${role}". The roles are ${known}.`);
    }
    const place = placeOf(column, cells);
    if (place < 0) throw this.#refusal(`there is no column "${column}". The columns are ${listOf(cells)}`);
    if (this.#found.has(place)) throw this.#refusal(`the column "${column}" is given two roles`);
    if (role !== IGNORE && this.#has(role)) throw this.#refusal(`two columns are given as "${role}"`);
    this.#found.set(place, role);
  }

  lookFor(role: Role): void {
    if (this.#settled.has(role.name)) return;
    if (role.headings instanceof RegExp) this.#lookForFamily(role, role.headings);
    else if (this.#has(role.name)) return;
    else if (typeof role.headings === "function") this.#lookForAll(role, role.headings);
    else this.#lookForOne(role, role.headings);
  }

  #lookForAll(role: Role, test: ColumnTest): void {
    const places = this.#freePlaces().filter((place) => test(place, this.#header.cells, sampleOf(this.#rows, place)));
    if (places.length === 0 || !this.#fits(role, places)) return;
    for (const [index, place] of places.entries()) this.#found.set(place, role.name.replace("#", String(index + 1)));
  }

  #lookForOne(role: Role, headings: readonly string[]): void {
    for (const heading of headings) {
      const places = this.#freePlaces().filter((place) => this.#keys[place] === heading);
      const [place] = places;
      if (place === undefined || !this.#fits(role, [place])) continue;
      if (places.some((other) => other !== place && this.#isHeadedLike(other, place))) {
        const advice = `Say which is meant, as in --column ${role.name}=#${place + 1}`;
        throw this.#refusal(`two columns are headed "${this.#header.cells[place]}". ${advice}`);
      }
      this.#found.set(place, role.name);
      return;
    }
  }

  #lookForFamily(role: Role, pattern: RegExp): void {
    const members = new Map<number, string>();
    for (const place of this.#freePlaces()) {
      const name = memberOf(role.name, pattern, this.#keys[place] as string);
      if (name && !this.#has(name)) members.set(place, name);
    }
    if (members.size === 0 || !this.#fits(role, [...members.keys()])) return;
    if (new Set(members.values()).size < members.size) {
      const names = [...members.values()];
      const firsts = [...members].filter(([, name], index) => names.indexOf(name) === index);
      const flags = firsts.map(([place, name]) => `--column ${name}=#${place + 1}`).join(" ");
      throw this.#refusal(`${misnumbering(role.name)}. Say which is meant, as in ${flags}`);
    }
    for (const [place, name] of members) this.#found.set(place, name);
    this.#settled.add(role.name);
  }

  #isHeadedLike(one: number, other: number): boolean {
    return headerKey(this.#header.cells[one] as string) === headerKey(this.#header.cells[other] as string);
  }

  #freePlaces(): number[] {
    return [...this.#keys.keys()].filter((place) => !this.#found.has(place));
  }

  #has(role: string): boolean {
    for (const found of this.#found.values()) if (found === role || familyOf(found) === role) return true;
    return false;
  }

  #fits({ fits }: Role, places: readonly number[]): boolean {
    if (!fits) return true;
    const cells = sampleOf(this.#rows, places[0] as number);
    const has = (...roles: string[]): boolean => roles.some((role) => this.#has(role));
    return fits({ cells, places, rows: this.#rows, keys: this.#keys, has });
  }

  #refusal(reason: string): FileError {
    return new FileError("bad-header", reason, this.#header.line);
  }
}

function numberedName(family: string, numbers: readonly string[]): string {
  let name = family;
  for (const number of numbers) name = name.replace("#", String(NUMBER_WORDS.get(number) ?? Number(number)));
  return name.replaceAll("#", "1");
}
