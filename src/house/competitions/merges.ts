import Type from "typebox";
import { replacerOfBowlerIds } from "../ledger/bowler-ids.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { sharing } from "../ledger/sharing.ts";
import { BowlerId, eventOf } from "../ledger/stored.ts";

// A log that names bowlers follows a merge by being folded again, with the one bowler's id in place of the other's. To
// undo the merge, it is folded without. No event is rewritten, and the log's own fold knows nothing of merges.

export const MergeEvent = Type.Union([
  eventOf("bowlers-merged", { from: BowlerId, into: BowlerId, name: Type.String() }),
  eventOf("bowlers-unmerged", { from: BowlerId, name: Type.String() }),
]);
export type MergeEvent = Type.Static<typeof MergeEvent>;

/** Gives the id of whoever was kept in a bowler's place, which for most is their own. */
export type KeptId = (bowlerId: number) => number;

/** A kind of log that follows merges, as a row of the table in `bowlers/merge.ts`. */
export interface Follower<State> {
  /** Made by `followingMerges`. */
  readonly kind: LogKind<State, unknown>;
  /** The list of the logs that name a bowler. */
  listOf(bowlerId: number): string;
  bowlersOf(state: State): Iterable<number>;
  /** Adds the event in the log's own way, where a merge may be refused or other logs must follow. */
  tell?(draft: Draft, log: Snapshot<State>, event: MergeEvent): Promise<unknown>;
}

interface Fact {
  readonly event: unknown;
  readonly version: number;
  readonly at: number;
  readonly earlier: Fact | null;
}

interface Past {
  readonly latest: Fact | null;
  /** The merges in force, from one bowler's id to the other's. */
  readonly merges: ReadonlyMap<number, number>;
}

const PAST = Symbol("past");
const NO_PAST: Past = { latest: null, merges: new Map() };

const pastOf = (state: object | undefined): Past => (state as { [PAST]?: Past } | undefined)?.[PAST] ?? NO_PAST;

export const keptIdIn = (state: object): KeptId => keptIdBy(pastOf(state).merges);

export const mergesIn = (state: object): Past["merges"] => pastOf(state).merges;

/** The list of the logs in which a bowler's merge is in force. */
export const mergedList = (kind: { readonly name: string }, from: number): string => `merged:${kind.name}:${from}`;

/** Where both bowlers had a figure, the fold keeps the later. This may choose better, seeing the state with the two `apart`. */
type Settle<State> = (merged: State, apart: State, keptId: KeptId) => State;

export function followingMerges<State extends object, Event extends { readonly type: string }>(
  kind: LogKind<State, Event>,
  events: Type.TSchema,
  settle?: Settle<State>,
): LogKind<State, Event | MergeEvent> {
  const withIds = replacerOfBowlerIds(events);

  function applyUnder(merges: Past["merges"], state: State | undefined, { event, version, at }: Fact): State {
    return kind.apply(state, (merges.size === 0 ? event : withIds(event, keptIdBy(merges))) as Event, version, at);
  }

  function foldUnder(merges: Past["merges"], latest: Fact | null): State {
    const facts: Fact[] = [];
    for (let fact = latest; fact; fact = fact.earlier) facts.push(fact);
    let state: State | undefined;
    for (const fact of facts.reverse()) state = applyUnder(merges, state, fact);
    return state as State;
  }

  function refolded(before: State, event: MergeEvent): State {
    const { latest } = pastOf(before);
    const merges = new Map(pastOf(before).merges);
    if (event.type === "bowlers-merged") merges.set(event.from, event.into);
    else merges.delete(event.from);
    let state = foldUnder(merges, latest);
    if (settle && merges.size > 0) state = settle(state, foldUnder(NO_PAST.merges, latest), keptIdBy(merges));
    return { ...sharing(before, state), [PAST]: { latest, merges } };
  }

  return {
    ...kind,
    apply(state, event, version, at) {
      if (isMerge(event)) return refolded(state as State, event);
      const { latest: earlier, merges } = pastOf(state);
      const latest = { event, version, at, earlier };
      return { ...applyUnder(merges, state, latest), [PAST]: { latest, merges } };
    },
    lists: (state) => [...kind.lists(state), ...Array.from(pastOf(state).merges.keys(), (id) => mergedList(kind, id))],
  };
}

export const isMerge = (event: { readonly type: string }): event is MergeEvent =>
  event.type === "bowlers-merged" || event.type === "bowlers-unmerged";

function keptIdBy(merges: Past["merges"]): KeptId {
  return (bowlerId) => {
    let id = bowlerId;
    for (let step = 0; step < merges.size; step++) id = merges.get(id) ?? id;
    return id;
  };
}
