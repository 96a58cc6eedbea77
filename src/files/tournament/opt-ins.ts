import { LIST_KINDS, type List, type ListKind } from "../../tournament/rules.ts";
import { refuse } from "../cells.ts";
import type { Role } from "../columns/find.ts";
import type { Columns } from "../columns/mapping.ts";
import type { Row } from "../table.ts";

// For each list over all events, a column may say who has opted into it.

const COLUMNS: Readonly<Record<ListKind, { readonly name: string; readonly headings: readonly string[] }>> = {
  allEvents: { name: "all-events", headings: ["allevents", "allevent", "ae", "hdcpallevents", "optin"] },
  scratchAllEvents: { name: "scratch-all-events", headings: ["scratchallevents", "alleventsscratch", "scratchae"] },
  bestGames: { name: "best-games", headings: ["bestgames", "best3", "best3games", "best3of9"] },
};

const YES = /^(?:y|yes|x|1|true|paid|ja|oui|s[ií]|[✓✔])$/i;
const NO = /^(?:|n|no|0|false|nein|nee|non|[-–—])$/i;

/** Under such a heading a sheet of results has totals or room for them, which say nothing of who entered. */
export const OPT_IN_ROLES: readonly Role[] = LIST_KINDS.map((kind) => ({
  ...COLUMNS[kind],
  fits: ({ cells }) => cells.some((cell) => YES.test(cell)) && !cells.some((cell) => Number(cell) > 1),
}));

/** For each list that the file has a column for, whether this row opts into it. */
export type OptIns = Readonly<Partial<Record<ListKind, boolean>>>;

export function optInsOf(row: Row, columns: Columns): OptIns {
  const optIns: Partial<Record<ListKind, boolean>> = {};
  for (const kind of LIST_KINDS) {
    const { name } = COLUMNS[kind];
    if (!columns.has(name)) continue;
    const text = columns.text(row, name);
    if (!YES.test(text) && !NO.test(text)) refuse(`${name} is "${text}". Write yes or no`);
    optIns[kind] = YES.test(text);
  }
  return optIns;
}

export const listsChosen = (optIns: OptIns): ListKind[] => LIST_KINDS.filter((kind) => optIns[kind]);

/** What is to be said where a list's rule and the file's columns disagree on whether bowlers opt into it. */
export function optInMismatch(
  { kind, name, rules }: List,
  bowlers: readonly { readonly optIns: OptIns }[],
): string | null {
  if (rules.optIn && bowlers.every(({ optIns }) => optIns[kind] === undefined))
    return `${name} is for those who opt in, and the file does not say who. Add a column "${COLUMNS[kind].name}" of yes or no.`;
  if (!rules.optIn && bowlers.some(({ optIns }) => optIns[kind] === false))
    return `The file leaves some bowlers out of ${name}, but by the rules everybody is in it. Make it a list to opt into.`;
  return null;
}
