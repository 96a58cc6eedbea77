import { FileError } from "../errors.ts";
import { headerKey, type Row } from "../table.ts";
import { type Column, familyOf, type Mapping } from "./mapping.ts";

/** A coach's sheet has hundreds of columns, and a message has room for some. */
const MOST_LISTED = 24;
const LONGEST_HEADING = 40;

const quoted = (heading: string): string => `"${heading.slice(0, LONGEST_HEADING).replace(/\s+/g, " ")}"`;

export function listOf(headings: readonly string[]): string {
  const filled = headings.filter(Boolean);
  const listed = filled.slice(0, MOST_LISTED).map(quoted).join(", ");
  return filled.length > MOST_LISTED ? `${listed} and ${filled.length - MOST_LISTED} more` : listed;
}

/** What was understood, in one line: `Columns read: bowler="Name", game1 to game3. Not read: "Notes".` */
export function describeMapping({ columns }: Mapping): string {
  const families = new Map<string, Column[]>();
  for (const column of columns) {
    if (column.role === null) continue;
    const members = families.get(familyOf(column.role)) ?? [];
    members.push(column);
    families.set(familyOf(column.role), members);
  }
  const read = [...families.values()].map((members) =>
    members.length > 2
      ? members
          .toSpliced(1, members.length - 2)
          .map(named)
          .join(" to ")
      : members.map(named).join(", "),
  );
  const unread = listOf(columns.flatMap(({ heading, role }) => (role === null ? heading : [])));
  return `Columns read: ${read.join(", ")}.${unread && ` Not read: ${unread}.`}`;
}

const named = ({ heading, role }: Column): string =>
  headerKey(heading) === role ? role : `${role}=${quoted(heading)}`;

/** The refusal of a header in which no column has a role that is needed. It keeps the mapping, for a page to offer. */
export class MissingColumn extends FileError {
  readonly mapping: Mapping;

  constructor(mapping: Mapping, role: string, advice = "") {
    const found = listOf(mapping.columns.map(({ heading }) => heading));
    const remedy = `Say which it is with --column ${role}=HEADING${advice && `, ${advice}`}`;
    super("bad-header", `there is no column "${role}" among ${found}. ${remedy}`, mapping.line);
    this.mapping = mapping;
  }
}

/** The mapping of a header of which nothing was understood. */
export function unreadMapping({ line, cells }: Row, roles: readonly { readonly name: string }[]): Mapping {
  const columns = cells.map((heading) => ({ heading, role: null }));
  return { line, columns, roles: [...new Set(roles.map(({ name }) => name))] };
}
