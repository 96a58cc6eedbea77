import { FileError } from "../errors.ts";
import { listOf } from "./describe.ts";
import { placeOf } from "./find.ts";
import type { Guess } from "./guesses.ts";
import { type ColumnChoice, familyOf, headingsOf, type Mapping } from "./mapping.ts";

const HOLDINGS: Readonly<Record<string, string>> = {
  bowler: "the bowlers' names",
  date: "the games' dates",
  game: "the games' numbers",
  score: "a game on each row",
  "game#": "scores",
};

interface Doubts {
  /** The roles that the table needs and lacks. */
  readonly lacking: readonly string[];
  /** Those of them that no guess supplies. */
  readonly unguessed: readonly string[];
  readonly guesses: readonly Guess[];
  readonly choices: readonly ColumnChoice[];
}

/** The refusal of a table whose columns need the user's word. Its mapping has the guesses, for a page to offer. */
export class UnclearColumns extends FileError {
  readonly mapping: Mapping;

  constructor(mapping: Mapping, doubts: Doubts) {
    super("bad-header", reasonFor(mapping, doubts), mapping.line);
    const columns = mapping.columns.map((column, place) => {
      const guess = doubts.guesses.find((own) => own.place === place);
      return guess ? { ...column, suggested: guess.role } : column;
    });
    this.mapping = { ...mapping, columns };
  }
}

/** The flags that it suggests are all that the command needs, with those that were given. */
function reasonFor(mapping: Mapping, { lacking, unguessed, guesses, choices }: Doubts): string {
  const headings = headingsOf(mapping);
  const flag = (role: string, place: number): string => `--column ${role}=${referenceTo(place, headings)}`;
  const given = choices.map(({ role, column }) => ({ role, place: placeOf(column, headings) }));
  const kept = given.filter(({ place }) => place >= 0 && !guesses.some((guess) => guess.place === place));
  const flags = [...kept, ...guesses].map(({ role, place }) => flag(role, place));

  const [role] = lacking.map(firstOf);
  if (role) {
    const wanted = [...flags, ...unguessed.map((each) => `--column ${firstOf(each)}=HEADING`)].join(" ");
    return `no column was recognised as "${role}" among ${listOf(headings)}. Say which it is with ${wanted}`;
  }
  const isUnread = ({ place }: Guess): boolean => [null, "week"].includes(mapping.columns[place]?.role ?? null);
  const unread = guesses.filter(isUnread);
  const seeming = (unread.length > 0 ? unread : guesses).map(({ role, place }) => {
    const name = listOf([headings[place] as string]) || `#${place + 1}`;
    return `the column ${name} seems to hold ${HOLDINGS[familyOf(role)] ?? "scores"}`;
  });
  const ignoring = unread.map(({ place }) => flag("ignore", place)).join(" ");
  return `${seeming.join(", and ")}. Say so with ${flags.join(" ")}${ignoring && `, or leave it out by adding ${ignoring}`}`;
}

const firstOf = (family: string): string => family.replaceAll("#", "1");

/** A heading where it can be typed into a shell as it is, and otherwise its place. */
function referenceTo(place: number, headings: readonly string[]): string {
  const heading = headings[place] as string;
  return /^[\p{L}\d_.-]+$/u.test(heading) && headings.indexOf(heading) === place ? heading : `#${place + 1}`;
}
