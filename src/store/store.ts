/** One fact in a log. `version` counts from 1, and is unique within the log. */
export interface Entry {
  readonly kind: string;
  readonly id: number;
  readonly version: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** JSON. The store never looks inside. */
  readonly event: string;
}

/** One row of the change feed, from which every process learns what its caches must forget. */
export interface Commit {
  readonly position: number;
  /** Random, so that the same position in a restored database is not taken for this commit. */
  readonly stamp: string;
  /** JSON: the names of the logs, claims and lists that changed, or null for "anything". */
  readonly touched: string;
  /** JSON: the last id given out in each sequence. */
  readonly ids: string;
}

/** The latest commit, with the format of what is stored. That is the old one until an upgrade has finished. */
export interface Head extends Commit {
  readonly format: number;
}

/** A name that at most one log holds at a time, such as a lane. A null holder releases it. */
export interface Claim {
  readonly name: string;
  readonly holder: number | null;
}

/** A log's place in a list, such as the games of one bowler. */
export interface Listing {
  readonly list: string;
  readonly id: number;
  readonly listed: boolean;
}

/** The reply to a write, kept so that a repeat of the write gets it again. */
export interface Receipt {
  readonly key: string;
  readonly request: string;
  readonly reply: string;
  /** It is kept at least until then. */
  readonly expires: number;
}

export interface Changes {
  readonly entries: readonly Entry[];
  readonly erased: readonly { readonly kind: string; readonly id: number }[];
  readonly claims: readonly Claim[];
  readonly listings: readonly Listing[];
  readonly receipts: readonly Receipt[];
}

export interface PageQuery {
  /** The list to walk, a span of lists such as a run of days, or a few lists by name. Name the shortest here. */
  readonly from: string | readonly [first: string, last: string] | { readonly anyOf: readonly string[] };
  /** Lists that each id must be in as well. */
  readonly within?: readonly string[];
  readonly after?: number | undefined;
  readonly newestFirst?: boolean;
  readonly limit: number;
}

export interface Reader {
  /** The commits from `position` on, in order. The latest is always among them. */
  commitsFrom(position: number): Promise<Commit[]>;
  /** The entries of these logs, in order of id and version. Where they are more than `limit`, it is any that many. */
  entries(kind: string, ids: readonly number[], limit?: number): Promise<Entry[]>;
  holder(claim: string): Promise<number | null>;
  page(query: PageQuery): Promise<number[]>;
  /** The names of the lists after one name and up to another, in order. Their lengths cost nothing. */
  lists(after: string, last: string, limit: number): Promise<string[]>;
  receipts(keys: readonly string[]): Promise<Receipt[]>;
}

export interface Transaction extends Reader {
  /** With a `commit`, this ends the transaction, and resolves once all that it wrote is on disk. */
  write(changes: Changes, commit?: Commit): Promise<void>;
  /** Drops everything but the change feed. */
  clear(): Promise<void>;
  /** Drops the commits before `position`, and the receipts that have expired but for the last `receiptsKept` written. */
  sweep(position: number, now: number, receiptsKept: number): Promise<void>;
}

/** Durable facts. Every method rejects with a `StoreError` when the database cannot do its part. */
export interface Store extends Reader {
  /** Where the data is, fit to show: a full path, or an address without its password. */
  readonly location: string;
  /** Runs `work` while no other process writes, and drops what it does not commit. A process runs one at a time. */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** The latest commit, and then every entry as of that commit, in batches, by kind, id and version. */
  everything(): AsyncIterable<Head | Entry[]>;
  /** Rejects if the database is damaged in a way that reading it might not show. */
  check(): Promise<void>;
  /** Copies the database, as of one moment and in its own format, into an empty file, as SQLite. It checks the copy. */
  copyTo(path: string): Promise<void>;
  /** Calls `wake` whenever another process may have committed, until the returned function is called. */
  watch(wake: () => void): () => void;
  close(): Promise<void>;
}

export class StoreError extends Error {
  override readonly name = "StoreError";
}

export class NoDatabase extends StoreError {
  constructor(location: string) {
    super(`There is no database at ${location}. Name it with --db.`);
  }
}

/** The file cannot be mended, and only a backup can take its place. */
export class DamagedDatabase extends StoreError {}

/** Runs under the write lock, before a database of an older format is migrated. If it rejects, nothing is migrated. */
export type BeforeUpgrade = (format: number) => Promise<void>;

/** A commit may or may not last, since the database or its standby did not confirm it. Any other error means that it was not made. */
export class OutcomeUnknown extends StoreError {
  constructor(options?: ErrorOptions) {
    super(
      "The database did not confirm this change, so whether it was stored is unknown. Look before you send it again, unless it has an Idempotency-Key.",
      options,
    );
  }
}

export const newerFormat = (format: number, known: number): StoreError =>
  new StoreError(`a newer Pinfall wrote it (format ${format}; this one knows up to ${known}). Upgrade Pinfall`);

/** A migration leaves the old format's number in this claim, until the house has done its part of the upgrade. */
export const UPGRADE_CLAIM = "upgrade-from";

export const NO_CHANGES: Changes = { entries: [], erased: [], claims: [], listings: [], receipts: [] };
