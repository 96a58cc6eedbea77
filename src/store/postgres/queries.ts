import type { QueryConfig } from "pg";
import { indexKey } from "../index-key.ts";
import { listsSql, pageSql } from "../page-sql.ts";
import type { Changes, Commit, Entry, PageQuery, Reader, Receipt, Transaction } from "../store.ts";
import type { Connection } from "./connection.ts";

export const CHANNEL = "pinfall";

/** The reads, on the pool or on one connection. A named statement is planned once for each connection. */
export class Queries implements Reader {
  readonly #db: Pick<Connection, "rows">;

  constructor(db: Pick<Connection, "rows">) {
    this.#db = db;
  }

  commitsFrom(position: number): Promise<Commit[]> {
    const text =
      "SELECT * FROM pinfall.commits WHERE position >= least($1, (SELECT max(position) FROM pinfall.commits)) ORDER BY position";
    return this.rows({ name: "commits", text, values: [position] });
  }

  entries(kind: string, ids: readonly number[], limit?: number): Promise<Entry[]> {
    return this.rows({
      name: "entries",
      text: "SELECT * FROM pinfall.entries WHERE kind = $1 AND id = ANY($2) ORDER BY id, version LIMIT $3",
      // PostgreSQL would refuse a number that no id can be.
      values: [kind, ids.filter(Number.isSafeInteger), limit],
    });
  }

  async holder(claim: string): Promise<number | null> {
    const [row] = await this.rows<{ holder: number }>({
      name: "holder",
      text: "SELECT holder FROM pinfall.claims WHERE name = $1",
      values: [indexKey(claim)],
    });
    return row?.holder ?? null;
  }

  async page(query: PageQuery): Promise<number[]> {
    const { sql, values } = pageSql(query, "pinfall.listings");
    return (await this.rows<{ id: number }>({ text: numbered(sql), values })).map(({ id }) => id);
  }

  async lists(after: string, last: string, limit: number): Promise<string[]> {
    const { sql, values } = listsSql([after, last], limit, "pinfall.listings");
    return (await this.rows<{ name: string }>({ text: numbered(sql), values })).map(({ name }) => name);
  }

  receipts(keys: readonly string[]): Promise<Receipt[]> {
    return this.rows({
      name: "receipts",
      text: "SELECT key, request, reply, expires FROM pinfall.receipts WHERE key = ANY($1)",
      values: [keys],
    });
  }

  rows<Row>(query: QueryConfig): Promise<Row[]> {
    return this.#db.rows(query);
  }
}

/** Each takes its rows as one JSON array. */
const WRITES: Readonly<Record<keyof Changes, string>> = {
  erased:
    "DELETE FROM pinfall.entries WHERE (kind, id) IN (SELECT * FROM json_to_recordset($1) AS (kind text, id bigint))",
  entries: "INSERT INTO pinfall.entries SELECT * FROM json_populate_recordset(NULL::pinfall.entries, $1)",
  claims: `WITH given AS (SELECT * FROM json_populate_recordset(NULL::pinfall.claims, $1)),
    released AS (DELETE FROM pinfall.claims WHERE name = ANY(ARRAY(SELECT name FROM given WHERE holder IS NULL)))
    INSERT INTO pinfall.claims SELECT * FROM given WHERE holder IS NOT NULL ON CONFLICT (name) DO UPDATE SET holder = excluded.holder`,
  listings: `WITH given AS (SELECT * FROM json_to_recordset($1) AS (list text, id bigint, listed boolean)),
    dropped AS (DELETE FROM pinfall.listings WHERE (list, id) IN (SELECT list, id FROM given WHERE NOT listed))
    INSERT INTO pinfall.listings SELECT list, id FROM given WHERE listed ON CONFLICT DO NOTHING`,
  receipts: `INSERT INTO pinfall.receipts SELECT key, request, reply, expires FROM json_populate_recordset(NULL::pinfall.receipts, $1)
    ON CONFLICT (key) DO UPDATE
    SET request = excluded.request, reply = excluded.reply, expires = excluded.expires, position = excluded.position`,
};

/** The notification goes out once a batch, and only wakes the other servers: what changed is in the feed. */
const COMMIT_ROW = `WITH added AS (INSERT INTO pinfall.commits VALUES ($1, $2, $3, $4)) SELECT pg_notify('${CHANNEL}', '')`;

export class PostgresTransaction extends Queries implements Transaction {
  committed = false;
  readonly #wasCommitted: (commit: Commit) => Promise<boolean>;

  /** `wasCommitted` is asked when a commit seems to have failed, since only its answer may have been lost. */
  constructor(connection: Connection, wasCommitted: (commit: Commit) => Promise<boolean>) {
    super(connection);
    this.#wasCommitted = wasCommitted;
  }

  /** The statements are sent together. If one fails, the COMMIT behind it rolls back. */
  async write(changes: Changes, commit?: Commit): Promise<void> {
    const storable: Changes = {
      ...changes,
      claims: changes.claims.map((claim) => ({ ...claim, name: indexKey(claim.name) })),
      listings: changes.listings.map((listing) => ({ ...listing, list: indexKey(listing.list) })),
    };
    const statements: QueryConfig[] = Object.entries(WRITES).flatMap(([part, text]) => {
      const rows = storable[part as keyof Changes];
      return rows.length === 0 ? [] : { name: `write ${part}`, text, values: [JSON.stringify(rows)] };
    });
    if (commit)
      statements.push(
        { name: "commit", text: COMMIT_ROW, values: [commit.position, commit.stamp, commit.touched, commit.ids] },
        { text: "COMMIT" },
      );
    try {
      await Promise.all(statements.map((statement) => this.rows(statement)));
    } catch (error) {
      if (!commit || !(await this.#wasCommitted(commit))) throw error;
    }
    this.committed = commit !== undefined;
  }

  /** TRUNCATE would keep every reader waiting, and show an empty house to an export that is under way. */
  async clear(): Promise<void> {
    for (const table of ["entries", "claims", "listings", "receipts"])
      await this.rows({ text: `DELETE FROM pinfall.${table}` });
  }

  async sweep(position: number, now: number, receiptsKept: number): Promise<void> {
    const text = `WITH old AS (DELETE FROM pinfall.commits WHERE position < $1)
      DELETE FROM pinfall.receipts WHERE expires <= $2 AND position + 0 <= (SELECT max(position) FROM pinfall.receipts) - $3`;
    await this.rows({ text, values: [position, now, receiptsKept] });
  }
}

/** Turns each `?` into `$1`, `$2` and so on. */
function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll("?", () => `$${++count}`);
}
