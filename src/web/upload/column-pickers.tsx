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
  number: "Membership number",
  marks: "Balls of a game or frame",
  score: "Score of one game",
  type: "Kind of game",
  "of-bowler": "Scores of this bowler",
  "of-week": "Scores of this week",
  "all-events": "Enters all-events",
  "scratch-all-events": "Enters scratch all-events",
  "best-games": "Enters the best games",
  scratchpins: "Scratch pins",
};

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

/** Asks about the columns that a refusal has a guess for. */
export function ColumnQuestion({ mapping, choices, onChange }: Props): JSX.Element | null {
  const guesses = mapping.columns.flatMap(({ heading, role, suggested }, place) =>
    suggested
      ? { role, column: referenceTo(mapping, place), name: heading ? `"${heading}"` : `column ${place + 1}`, suggested }
      : [],
  );
  if (guesses.length === 0) return null;
  const answer = (isYes: boolean) => (): void => {
    const meant = isYes ? guesses : guesses.filter(({ role }) => role === null || role === "week");
    const answers = meant.map(({ column, suggested }) => [column, isYes ? suggested : IGNORE]);
    onChange({ ...choices, ...Object.fromEntries(answers) });
  };
  const readings = guesses.map(({ name, suggested }) => `${name} as ${nameOf(suggested).toLowerCase()}`);
  return (
    <>
      <p role="status">
        <b>Read {readings.join(", and ")}?</b>
      </p>
      <div class="actions">
        <button type="button" class="primary" onClick={answer(true)}>
          Yes, read it so
        </button>
        <button type="button" onClick={answer(false)}>
          No, leave it out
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
  if (role.startsWith("of-")) return `${ROLE_NAMES[role.replace(/\d+/, "")]} (${role.replace(/\D+/, "")})`;
  return ROLE_NAMES[role] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
