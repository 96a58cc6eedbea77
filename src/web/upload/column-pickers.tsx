import "./upload.css";
import type { JSX } from "preact";
import type { Mapping } from "../../protocol/schemas/columns.ts";
import { Select } from "../ui/choices.tsx";

/** The user's word on columns: a role or `ignore`, by the column's heading or place. */
export type Choices = Readonly<Record<string, string>>;

const IGNORE = "ignore";
/** With more columns than this, the pickers wait to be asked for. */
const MOST_SHOWN = 24;

const ROLE_NAMES: Readonly<Record<string, string>> = {
  game: "Number of the game",
  frame: "Number of the frame",
  marks: "Balls of a game or frame",
  pins: "Pins of one ball",
  score: "Score of one game",
  type: "Kind of game",
};

/** As the `columns` of a preview's query. */
export const columnsOf = (choices: Choices): string | undefined =>
  Object.entries(choices)
    .map(([column, role]) => `${role}=${column}`)
    .join(",") || undefined;

/** The readers' advice names the command's flags, for which a page has pickers. */
export const forPickers = (message: string): string =>
  message
    .replace(/Say which (?:it is with|is meant, as in) --column.*/s, "Choose it under Columns.")
    .replace("with --dates dmy or --dates mdy", "order is meant, or write the year first");

interface Props {
  readonly mapping: Mapping;
  readonly choices: Choices;
  onChange(choices: Choices): void;
}

/** What each column of a file was taken to be, with a way to say otherwise. */
export function ColumnPickers({ mapping, choices, onChange }: Props): JSX.Element {
  const roles = rolesOffered(mapping);
  const pickers = mapping.columns.map(({ heading, role }, place) => {
    const column = referenceTo(mapping, place);
    function choose(chosen: string): void {
      // A role goes to one column, but several of scores are a night's games.
      const others = Object.entries(choices).filter(([, own]) => own !== chosen || [IGNORE, "score"].includes(own));
      onChange({ ...Object.fromEntries(others), [column]: chosen });
    }
    const offered = role === null || roles.includes(role) ? roles : [role, ...roles];
    return (
      <Select
        key={place}
        label={heading || `Column ${place + 1}`}
        class={role === null ? "unread" : undefined}
        value={choices[column] ?? role ?? IGNORE}
        options={[[IGNORE, "Not read"], ...offered.map((each) => [each, nameOf(each)] as const)]}
        onChange={choose}
      />
    );
  });
  return (
    <details class="columns" open={pickers.length <= MOST_SHOWN}>
      <summary>Columns</summary>
      <div class="fields">{pickers}</div>
    </details>
  );
}

/** Asks whether a column that was not understood holds the dates. */
export function DateQuestion({ mapping, place, choices, onChange }: Props & { readonly place: number }): JSX.Element {
  const answer = (role: string) => (): void => onChange({ ...choices, [referenceTo(mapping, place)]: role });
  const heading = mapping.columns[place]?.heading;
  return (
    <>
      <p role="status">
        <b>Does {heading ? `the column "${heading}"` : `column ${place + 1}`} say when the games were bowled?</b>
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={answer("date")}>
          Yes, read it as the date
        </button>
        <button type="button" onClick={answer(IGNORE)}>
          No, leave the games undated
        </button>
      </div>
    </>
  );
}

/** A heading also tells which row is the header, so a place is used only where the heading will not do. */
function referenceTo({ columns }: Mapping, place: number): string {
  const heading = columns[place]?.heading;
  const isUnique = columns.filter((column) => column.heading === heading).length === 1;
  return heading && isUnique && !/^#|,/.test(heading) ? heading : `#${place + 1}`;
}

/** A numbered family is offered up to one more than it has. */
function rolesOffered({ roles, columns }: Mapping): string[] {
  return roles.flatMap((family) => {
    if (!family.includes("#")) return family;
    const count = columns.filter(({ role }) => role?.replace(/\d+/g, "#") === family).length;
    if (family !== "frame#ball#") return Array.from({ length: count + 1 }, (_, n) => family.replace(/#/g, `${n + 1}`));
    const balls = Array.from({ length: 20 }, (_, n) => `frame${Math.floor(n / 2) + 1}ball${(n % 2) + 1}`);
    return [...balls, "frame10ball3"].slice(0, count + 1);
  });
}

function nameOf(role: string): string {
  const words = role.replace(/-/g, " ").replace(/\d+/g, " $& ").trim();
  return ROLE_NAMES[role] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
