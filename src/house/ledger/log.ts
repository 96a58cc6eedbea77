import type { Entry, PageQuery } from "../../store/store.ts";
import { buildId } from "../build.ts";
import { unsigned } from "./authors.ts";

/** A kind of append-only log, and all that is derived from it. */
export interface LogKind<State, Event> {
  readonly name: string;
  /** Gives a stored event today's shape, if an earlier format wrote it in another. */
  upcast?(stored: unknown): Event;
  /** The state after one more event. Events are facts that were checked when they were made, so this refuses none. */
  apply(state: State | undefined, event: Event, version: number, at: number): State;
  /** A quicker `apply` for one log's entries, for a reader who needs only the state that they end in. */
  applyToReach?(entries: readonly Entry[]): this["apply"];
  /** The lists that show this log. */
  lists(state: State): readonly string[];
  /** What a list of these logs shows of each. It is stored, so it must be short, and a change to it needs an upgrade. */
  heading?(state: State): object;
  /** The names that this log holds, and no other may. */
  claims(state: State): readonly string[];
  /** Throws if no legal events lead to the state. Only imported ones need this. */
  verify?(state: State): void;
  /** The cache keeps logs of this kind until their weights add up to this. */
  readonly capacity: number;
  weight(state: State): number;
  /** With this many entries one takes long to read, so a command that needs it waits outside the write lock. */
  readonly longFrom?: number;
  /** The change feed says which versions each commit added, so that a listener on any server can go through them. */
  readonly isFollowed?: true;
}

/** One version of a log. */
export interface Version {
  readonly id: number;
  readonly version: number;
  readonly changedAt: number;
}

/** A log as it stood at one version. */
export interface Snapshot<State> extends Version {
  readonly createdAt: number;
  readonly state: State;
  /** It is in the bin: kept whole, but in none of its lists, with none of its claims, and found by no `get`. */
  readonly isBinned: boolean;
}

/** These may come in any log. Its kind never sees them. */
export type Binning = { readonly type: "binned" | "unbinned" };

export function isBinning(event: unknown): event is Binning {
  const { type } = event as { readonly type?: unknown };
  return type === "binned" || type === "unbinned";
}

export const unlessBinned = <State>(log: Snapshot<State> | null): Snapshot<State> | null =>
  log?.isBinned ? null : log;

/** The logs that would be in a list if they were not in the bin. */
export const binnedList = (list: string): string => `binned:${list}`;

/** Where the list of a log's heading sorts. The ids are padded, so that one span of names holds a page of headings. */
export const headingsFrom = (kind: { readonly name: string }, id: number): string =>
  `heading:${kind.name}:${String(id).padStart(16, "0")}`;

/** A heading is the name of a list of its own, so it follows the log through an upgrade, an import and the bin. */
const headingList = (kind: { readonly name: string }, id: number, heading: object): string =>
  headingsFrom(kind, id) + JSON.stringify({ id, ...heading });

export function listsOf<State, Event>(kind: LogKind<State, Event>, log: Snapshot<State> | null): readonly string[] {
  if (!log) return [];
  const lists = kind.lists(log.state);
  if (log.isBinned) return lists.map(binnedList);
  return kind.heading ? [...lists, headingList(kind, log.id, kind.heading(log.state))] : lists;
}

export function claimsOf<State, Event>(kind: LogKind<State, Event>, log: Snapshot<State> | null): readonly string[] {
  return log && !log.isBinned ? kind.claims(log.state) : [];
}

/** What tells one value of a projection from another. A snapshot stands for that version of its log. */
export type Key = Version | string | number | boolean | null | undefined;

/** What a source is asked for by a projection. */
export interface Request<Value> {
  readonly name: string;
  readonly keys: readonly Key[];
  /** All else that it needs must be read from the source that it is handed. */
  readonly workOut: (source: never) => Value | Promise<Value>;
  /** The bytes that a value holds, where it has private fields or shares most of itself with a log. */
  readonly weigh?: ((value: Value) => number) | undefined;
}

/** Where logs are read from. A command reads its own draft, and a query reads what is committed. */
export interface Source {
  get<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null>;
  getEvenIfBinned<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null>;
  /** The id of the log that holds a claim. */
  holder(claim: string): Promise<number | null>;
  /** The ids of all the logs in a short list, in order. */
  listed(list: string): Promise<number[]>;
  /** Only what is committed keeps projections. */
  project?<Value>(request: Request<Value>): Promise<Value>;
}

/** What is committed. */
export interface Committed extends Source {
  each<State, Event>(kind: LogKind<State, Event>, ids: readonly number[]): AsyncIterable<Snapshot<State>>;
  page(query: PageQuery): Promise<number[]>;
  lists(after: string, last: string, limit: number): Promise<string[]>;
  entries(kind: { readonly name: string }, id: number): Promise<Entry[]>;
  /** What `draft.now` is to a command. */
  now(): number;
  project<Value>(request: Request<Value>): Promise<Value>;
}

/** A house that holds nothing. */
export const NOTHING: Source = {
  get: async () => null,
  getEvenIfBinned: async () => null,
  holder: async () => null,
  listed: async () => [],
};

export const logName = (kind: { readonly name: string }, id: number): string => `${kind.name}:${id}`;

/**
 * The time of the last change keeps a tag from matching another history after a restore. The build is in it since
 * another build may show the same version otherwise.
 */
export const etagOf = ({ id, version, changedAt }: Version): string =>
  `"${id}.${version}.${changedAt.toString(36)}~${buildId()}"`;

export function advance<State, Event>(
  kind: LogKind<State, Event>,
  id: number,
  before: Snapshot<State> | null | undefined,
  event: Event | Binning,
  at: number,
): Snapshot<State> {
  const version = (before?.version ?? 0) + 1;
  if (isBinning(event)) {
    if (!before) throw new Error("a log cannot begin in the bin");
    const { createdAt, state } = before;
    return { id, version, createdAt, changedAt: at, state, isBinned: event.type === "binned" };
  }
  return {
    id,
    version,
    createdAt: before?.createdAt ?? at,
    changedAt: at,
    state: kind.apply(before?.state, event, version, at),
    isBinned: before?.isBinned ?? false,
  };
}

/** The snapshots that stored entries lead to, by id. To fold a long log in parts, pass the last result as `logs`. */
export function fold<State, Event>(
  kind: LogKind<State, Event>,
  entries: readonly Entry[],
  logs = new Map<number, Snapshot<State>>(),
): Map<number, Snapshot<State>> {
  for (const entry of entries) {
    const { id, at } = entry;
    logs.set(id, advance(kind, id, logs.get(id), eventIn(kind, entry), at));
  }
  return logs;
}

/** An entry's event, in today's shape. */
export function eventIn<State, Event>(kind: LogKind<State, Event>, { event }: Entry): Event | Binning {
  const stored: unknown = JSON.parse(unsigned(event));
  return kind.upcast && !isBinning(stored) ? kind.upcast(stored) : (stored as Event);
}
