import type { Entry } from "../../store/store.ts";

/** A kind of append-only log, and all that is derived from it. */
export interface LogKind<State, Event> {
  readonly name: string;
  /** The state after one more event. Events are facts that were checked when they were made, so this refuses none. */
  apply(state: State | undefined, event: Event, version: number): State;
  /** The lists that show this log. */
  lists(state: State): readonly string[];
  /** The names that this log holds, and no other may. */
  claims(state: State): readonly string[];
  /** Throws if no legal events lead to the state. Only imported ones need this. */
  verify?(state: State): void;
  /** How much of the cache the state takes, counted in players' games. */
  weight(state: State): number;
}

/** A log as it stood at one version. */
export interface Snapshot<State> {
  readonly id: number;
  readonly version: number;
  readonly createdAt: number;
  readonly changedAt: number;
  readonly state: State;
}

export const logName = (kind: { readonly name: string }, id: number): string => `${kind.name}:${id}`;

/** Names a version of a log. The time of its last change keeps it from matching another history after a restore. */
export const etagOf = ({ id, version, changedAt }: Snapshot<unknown>): string =>
  `"${id}.${version}.${changedAt.toString(36)}"`;

export function advance<State, Event>(
  kind: LogKind<State, Event>,
  id: number,
  before: Snapshot<State> | null | undefined,
  event: Event,
  at: number,
): Snapshot<State> {
  const version = (before?.version ?? 0) + 1;
  return {
    id,
    version,
    createdAt: before?.createdAt ?? at,
    changedAt: at,
    state: kind.apply(before?.state, event, version),
  };
}

export function fold<State, Event>(
  kind: LogKind<State, Event>,
  entries: readonly Entry[],
): Map<number, Snapshot<State>> {
  const logs = new Map<number, Snapshot<State>>();
  for (const { id, event, at } of entries)
    logs.set(id, advance(kind, id, logs.get(id), JSON.parse(event) as Event, at));
  return logs;
}

/** Where logs are read from. A command reads its own draft, and a query reads what is committed. */
export interface Source {
  get<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null>;
  /** The id of the log that holds a claim. */
  holder(claim: string): Promise<number | null>;
}
