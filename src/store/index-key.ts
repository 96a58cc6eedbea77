import { hash } from "node:crypto";

/** At three bytes each, these fit in a row of a PostgreSQL index. */
const LONGEST = 800;
const KEPT_OF_A_LONGER = 300;

/**
 * The name of a claim or a list, in a form that every database takes. Such names hold users' text, and one that a
 * database refused would fail every command in its commit. A name that is fit to store is left as it is.
 */
export function indexKey(name: string): string {
  const escaped = name.replace(/[\0\p{Surrogate}]/gu, (unit) => `\t${unit.charCodeAt(0).toString(16)};`);
  if (escaped.length <= LONGEST) return escaped;
  return `${[...escaped].slice(0, KEPT_OF_A_LONGER).join("")}\t${hash("sha256", escaped)}`;
}
