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
  const conditions = [
    typeof from === "string" ? "list = ?" : "list BETWEEN ? AND ?",
    ...within.map(() => `EXISTS (SELECT 1 FROM ${table} AS other WHERE other.list = ? AND other.id = listings.id)`),
    ...(after === undefined ? [] : [newestFirst ? "id < ?" : "id > ?"]),
  ];
  return {
    sql: `SELECT DISTINCT id FROM ${table} WHERE ${conditions.join(" AND ")} ORDER BY id ${newestFirst ? "DESC" : "ASC"} LIMIT ?`,
    values: [...[from, within].flat().map(indexKey), ...(after === undefined ? [] : [after]), limit],
  };
}
