import { indexKey } from "./index-key.ts";
import type { PageQuery } from "./store.ts";

/** The SQL for a page of ids, with a `?` for each value. */
export function pageSql(
  { from, within = [], after, newestFirst, limit }: PageQuery,
  table: string,
): {
  sql: string;
  values: (string | number)[];
} {
  const [source, names] = sourceSql(from);
  const conditions = [
    source,
    ...within.map(() => `EXISTS (SELECT 1 FROM ${table} AS other WHERE other.list = ? AND other.id = listings.id)`),
    ...(after === undefined ? [] : [newestFirst ? "id < ?" : "id > ?"]),
  ];
  return {
    sql: `SELECT DISTINCT id FROM ${table} WHERE ${conditions.join(" AND ")} ORDER BY id ${newestFirst ? "DESC" : "ASC"} LIMIT ?`,
    values: [...[...names, ...within].map(indexKey), ...(after === undefined ? [] : [after]), limit],
  };
}

function sourceSql(from: PageQuery["from"]): [condition: string, names: readonly string[]] {
  if (typeof from === "string") return ["list = ?", [from]];
  if ("anyOf" in from) return [`list IN (${from.anyOf.map(() => "?").join(", ")})`, from.anyOf];
  return ["list BETWEEN ? AND ?", from];
}

/** The SQL for the names of lists. It hops from each name to the next in the index, past the ids between. */
export function listsSql(
  [after, last]: readonly [string, string],
  limit: number,
  table: string,
): { sql: string; values: (string | number)[] } {
  const nextAfter = (name: string): string => `SELECT min(list) FROM ${table} WHERE list > ${name} AND list <= ?`;
  return {
    sql: `WITH RECURSIVE found (name, place) AS (
        SELECT (${nextAfter("?")}), 1
        UNION ALL SELECT (${nextAfter("name")}), place + 1 FROM found WHERE name IS NOT NULL AND place < ?)
      SELECT name FROM found WHERE name IS NOT NULL ORDER BY place`,
    values: [after, last, last, limit],
  };
}
