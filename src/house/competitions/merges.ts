import Type from "typebox";
import type { Entry } from "../../store/store.ts";
import { replacerOfBowlerIds } from "../ledger/bowler-ids.ts";
import type { LogKind } from "../ledger/log.ts";
import { BowlerId, eventOf } from "../ledger/stored.ts";
import { Pacer } from "../pacer.ts";

// A log that names bowlers follows a merge by being folded again, with the one bowler's id in place of the other's. To
// undo the merge, it is folded without. No event is rewritten, and the log's own fold knows nothing of merges.

export const MergeEvent = Type.Union([
  eventOf("bowlers-merged", { from: BowlerId, into: BowlerId, name: Type.String() }),
  eventOf("bowlers-unmerged", { from: BowlerId, name: Type.String() }),
]);
export type MergeEvent = Type.Static<typeof MergeEvent>;

/** Gives the id of whoever was kept in a bowler's place, which for most is their own. */
export type KeptId = (bowlerId: number) => number;

/** A kind of log that names bowlers. */
interface NamingLog<State, Event> extends LogKind<State, Event> {
  /** The list of the logs that name a bowler. */
  listOf(bowlerId: number): string;
  bowlersOf(state: State): Iterable<number>;
  /** Where both bowlers had a figure, the fold keeps the later. This may choose better, seeing the state with the two `apart`. */
  settle?(merged: State, apart: State, keptId: KeptId): State;
}

export interface MergingLog<State = unknown, Event = unknown> extends NamingLog<State, Event | MergeEvent> {
  /** Folds the log again in slices. The event that it gives carries the outcome, and is quick to apply to this state. */
  readied(state: State, event: MergeEvent): Promise<MergeEvent>;
}

interface Fact {
  readonly event: unknown;
  readonly version: number;
  readonly at: number;
  readonly earlier: Fact | null;
}

/** The merges in force, from one bowler's id to the other's. */
type Merges = ReadonlyMap<number, number>;

interface Past {
  readonly latest: Fact | null;
  readonly merges: Merges;
}

const PAST = Symbol("past");
/** JSON leaves a symbol out, so this is never stored with its event. */
const OUTCOME = Symbol("outcome");
const NO_PAST: Past = { latest: null, merges: new Map() };

const pastOf = (state: object | undefined): Past => (state as { [PAST]?: Past } | undefined)?.[PAST] ?? NO_PAST;

export const keptIdIn = (state: object): KeptId => keptIdBy(pastOf(state).merges);

export const mergesIn = (state: object): Merges => pastOf(state).merges;

/** The list of the logs in which a bowler's merge is in force. */
export const mergedList = (kind: { readonly name: string }, from: number): string => `merged:${kind.name}:${from}`;

export function followingMerges<State extends object, Event extends { readonly type: string }>(
  events: Type.TSchema,
  kind: NamingLog<State, Event>,
): MergingLog<State, Event> {
  const withIds = replacerOfBowlerIds(events);

  function applyUnder(merges: Merges, state: State | undefined, { event, version, at }: Fact): State {
    return kind.apply(state, (merges.size === 0 ? event : withIds(event, keptIdBy(merges))) as Event, version, at);
  }

  /** Takes a log's facts from the first on, as they read under these merges. */
  function refolding(merges: Merges): { add(fact: Fact): State; end(): State } {
    let merged: State;
    let apart: State | undefined;
    let latest: Fact | null = null;
    return {
      add(fact) {
        latest = fact;
        if (kind.settle && merges.size > 0) apart = applyUnder(NO_PAST.merges, apart, fact);
        merged = applyUnder(merges, merged, fact);
        return merged;
      },
      end() {
        const settled = apart && kind.settle?.(merged, apart, keptIdBy(merges));
        return { ...(settled ?? merged), [PAST]: { latest, merges } };
      },
    };
  }

  function apply(state: State | undefined, event: Event | MergeEvent, version: number, at: number): State {
    const past = pastOf(state);
    if (!isMerge(event)) {
      const latest = { event, version, at, earlier: past.latest };
      return { ...applyUnder(past.merges, state, latest), [PAST]: { latest, merges: past.merges } };
    }
    if (OUTCOME in event) return event[OUTCOME] as State;
    const { add, end } = refolding(mergesAfter(past.merges, event));
    for (const fact of factsOf(past)) add(fact);
    return end();
  }

  return {
    ...kind,
    apply,
    lists: (state) => [...kind.lists(state), ...Array.from(mergesIn(state).keys(), (id) => mergedList(kind, id))],
    async readied(state, event) {
      const { add, end } = refolding(mergesAfter(mergesIn(state), event));
      await new Pacer().map(factsOf(pastOf(state)), (fact) => void add(fact));
      return { ...event, [OUTCOME]: end() };
    },
    // A stored log is folded under its last merges from the start, however many it has had.
    applyToReach(entries) {
      const { merges, lastVersion } = mergesStoredIn(entries);
      const { add, end } = refolding(merges);
      let latest: Fact | null = null;
      return (state, event, version, at) => {
        if (version > lastVersion) return apply(state, event, version, at);
        if (isMerge(event)) return version === lastVersion ? end() : (state as State);
        latest = { event, version, at, earlier: latest };
        return add(latest);
      };
    },
  };
}

function factsOf({ latest }: Past): Fact[] {
  const facts: Fact[] = [];
  for (let fact = latest; fact; fact = fact.earlier) facts.push(fact);
  return facts.reverse();
}

function mergesAfter(before: Merges, event: MergeEvent): Merges {
  const merges = new Map(before);
  if (event.type === "bowlers-merged") merges.set(event.from, event.into);
  else merges.delete(event.from);
  return merges;
}

function mergesStoredIn(entries: readonly Entry[]): { merges: Merges; lastVersion: number } {
  let { merges } = NO_PAST;
  let lastVersion = 0;
  // The text is searched first, so that few events are parsed twice.
  for (const entry of entries.filter(({ event }) => event.includes('merged"'))) {
    const event = JSON.parse(entry.event) as { readonly type: string };
    if (!isMerge(event)) continue;
    merges = mergesAfter(merges, event);
    lastVersion = entry.version;
  }
  return { merges, lastVersion };
}

export const isMerge = (event: { readonly type: string }): event is MergeEvent =>
  event.type === "bowlers-merged" || event.type === "bowlers-unmerged";

function keptIdBy(merges: Merges): KeptId {
  return (bowlerId) => {
    let id = bowlerId;
    for (let step = 0; step < merges.size; step++) id = merges.get(id) ?? id;
    return id;
  };
}
