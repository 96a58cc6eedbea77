import { FileError } from "../errors.ts";
import type { PassedOver } from "../summary-rows.ts";
import type { Row } from "../table.ts";
import type { BodyLine, PrintedTable } from "./printed-table.ts";
import { hasFigures } from "./report.ts";

/** Such as `3 - Comets Lane 5`. */
const NUMBERED_TEAM = /^(?:team )?#?\d{1,3} ?[-–:] (.+?)(?: lanes? \d+)?(?: (?:team )?(?:hdcp|avg|average)[=: ].*)?$/i;
const SUBSTITUTES = /^(?:\w+ )?(?:substitutes|subs)\b/i;

export interface GroupedRow extends Row {
  readonly table: PrintedTable;
  /** The team under whose name it stands, or empty. */
  readonly team: string;
  readonly isInOrder: boolean;
}

export const unfit = ({ line }: Pick<BodyLine, "line">, table: PrintedTable): FileError =>
  new FileError(
    "bad-row",
    `these figures do not fit the columns of line ${table.line}, so nothing was read. Line them up, or save the table as CSV`,
    line,
  );

/** Whether a table's column of teams has each team's name on a line of its own, and then its bowlers. */
export function listsBowlersUnderTeams({ headings, body: [first] }: PrintedTable): boolean {
  const holdings = headings.map(({ holds }) => holds);
  if (!first || holdings.includes("bowler") || !holdings.includes("team")) return false;
  return first.cells ? !hasFigures(first.cells, headings) : first.numbers < 2;
}

/**
 * The rows of some tables, each with its team, which may have been named on the page before. A line that is much like a
 * row and does not fit refuses them all.
 */
export function rowsOf(
  tables: readonly PrintedTable[],
  passedOver: PassedOver,
  isTeam: (title: string) => boolean = () => false,
): GroupedRow[] {
  const rows: GroupedRow[] = [];
  let team = "";
  let areNumbered = false;
  function takeTitle(title: string): boolean {
    areNumbered ||= NUMBERED_TEAM.test(title);
    const named = NUMBERED_TEAM.exec(title)?.[1] ?? (isTeam(title) ? title : undefined);
    if (named === undefined && !SUBSTITUTES.test(title)) return false;
    team = named ?? "";
    return true;
  }

  const areNested = tables.some(listsBowlersUnderTeams);
  for (const table of tables) {
    const { headings, title, body } = table;
    if (!takeTitle(title) && title !== "" && !areNumbered && !areNested) team = "";
    for (const own of body) {
      const { line, text, cells, isInOrder, numbers } = own;
      if (numbers <= 3 && !(cells && hasFigures(cells, headings)) && takeTitle(text)) continue;
      if (cells && hasFigures(cells, headings)) rows.push({ line, cells, table, team, isInOrder });
      else if (!cells && numbers >= 2) throw unfit(own, table);
      else if (areNested)
        team = cells?.[headings.findIndex(({ holds }) => holds === "team")] || text.replace(/^\d+\S? /, "");
      else passedOver.add(line, `"${text.slice(0, 60)}" is no row of the table`);
    }
  }
  return rows;
}
