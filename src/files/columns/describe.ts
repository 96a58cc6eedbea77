import { groupBy } from "../group-by.ts";
import { headerKey } from "../table.ts";
import { type Column, familyOf, type Mapping, unreadHeadings } from "./mapping.ts";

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
export function describeMapping(mapping: Mapping): string {
  const families = groupBy(mapping.columns.filter(hasRole), ({ role }) => familyOf(role));
  const read = families.map((members) => describeFamily(members.map(named)));
  const unread = listOf(unreadHeadings(mapping));
  return `Columns read: ${read.join(", ")}.${unread && ` Not read: ${unread}.`}`;
}

const hasRole = (column: Column): column is Column & { role: string } => column.role !== null;

const describeFamily = (members: readonly string[]): string =>
  members.length > 2 ? `${members[0]} to ${members.at(-1)}` : members.join(", ");

const named = ({ heading, role }: Column): string =>
  headerKey(heading) === role ? role : `${role}=${quoted(heading)}`;
