import { checkNotAnError } from "../mangled.ts";
import { withoutStar } from "../names.ts";
import type { Row } from "../table.ts";
import type { Evidence, Role } from "./find.ts";
import { BOWLER } from "./headings.ts";
import type { Columns } from "./mapping.ts";

const FIRST_NAME = ["firstname", "givenname", "forename"];
const SURNAME = ["lastname", "surname", "familyname"];

/** Beside a first name or a surname that it does not contain, "Name" is the other half. */
function isHalfAName({ keys, rows, places: [place = 0] }: Evidence): boolean {
  const halves = [FIRST_NAME, SURNAME].map((headings) => keys.findIndex((key) => headings.includes(key)));
  const [other, third] = halves.filter((half) => half >= 0);
  if (keys[place] !== "name" || other === undefined || third !== undefined) return false;
  return !rows.every(({ cells }) => cells[place]?.includes(cells[other] ?? ""));
}

const isUnnamed = ({ has }: Evidence): boolean => !has("bowler");

export const BOWLER_ROLES: readonly Role[] = [
  { name: "bowler", headings: BOWLER, fits: (it) => !it.has("first-name", "surname") && !isHalfAName(it) },
  { name: "first-name", headings: [...FIRST_NAME, "first", "name"], fits: isUnnamed },
  { name: "surname", headings: [...SURNAME, "last", "name"], fits: isUnnamed },
  { name: "bowler", headings: ["nickname"], fits: ({ has }) => !has("first-name", "surname") },
];

/** A bare "No." or "ID" is as often the row's number, so it is read only if the user says so. */
export const MEMBER_NUMBER_ROLE: Role = {
  name: "number",
  headings: ["membership", "member", "usbc", "card", "national", "licence", "license", "ctf", "btba"].flatMap((word) =>
    ["number", "no", "nr", "num", "id", ""].map((suffix) => word + suffix),
  ),
  fits: ({ cells }) => cells.length === 0 || cells.some((cell) => /\d/.test(cell)),
};

/** A table needs one of these to name its bowlers. */
export const NAMING_ROLES: readonly string[] = ["bowler", "first-name", "surname"];

export const namesBowlers = (columns: Columns): boolean => NAMING_ROLES.some((role) => columns.has(role));

/** Empty if the row names nobody. */
export function bowlerIn(row: Row, columns: Columns): string {
  const parts = NAMING_ROLES.map((role) => columns.text(row, role)).filter(Boolean);
  for (const part of parts) checkNotAnError(part);
  return parts.map(withoutStar).join(" ");
}
