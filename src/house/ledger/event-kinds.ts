import Type from "typebox";
import { eventOf } from "./stored.ts";

// A feature keeps its commands and its kinds of event in one file. The log lists the kinds and only looks them up, so
// a feature never imports its log: a command gives back its events, and its caller appends them.

export interface Typed {
  readonly type: string;
}

export interface Behaviour<State, Step, Event> {
  /** The state after it. The event was checked when it was made, so this refuses nothing. */
  apply(state: State, event: Event, at: number): State;
  /** What it changed, in the words of the log's history. */
  sentence?(event: Event, step: Step): string;
  /** False for what follows from the bowling or from another change, and so makes nobody's form stale. */
  readonly isEdit?: boolean;
}

/** All that is known of one type of event. Its schema is stored: once released, it may only gain an optional field. */
export interface EventKind<State, Step, Schema extends Type.TSchema, Event> extends Behaviour<State, Step, Event> {
  readonly type: string;
  readonly schema: Schema;
  readonly isEdit: boolean;
}

type AnyKind<State, Step> = EventKind<State, Step, Type.TSchema, Typed>;

type EventOfKind<Kind> = Kind extends { apply(state: never, event: infer Event, at: number): unknown } ? Event : never;

/** The events of a list of kinds, or those of them that have a name. */
export type EventOf<Kinds extends readonly unknown[], Name = string> = Extract<
  EventOfKind<Kinds[number]>,
  { type: Name }
>;

type SchemaOf<Name extends string, Fields extends Type.TProperties> = ReturnType<typeof eventOf<Name, Fields>>;

/** Gives the function that defines one log's kinds of event. `Step` is what its sentences are told besides the event. */
export function eventDefiner<State, Step = never>() {
  return <const Name extends string, Fields extends Type.TProperties>(
    type: Name,
    fields: Fields,
    behaviour: Behaviour<State, Step, Type.Static<SchemaOf<Name, Fields>>>,
  ): EventKind<State, Step, SchemaOf<Name, Fields>, Type.Static<SchemaOf<Name, Fields>>> => ({
    type,
    schema: eventOf(type, fields),
    isEdit: true,
    ...behaviour,
  });
}

/** Kinds of event, by their types. */
export class EventTable<State, Step = never> {
  /** What an import is checked against. */
  readonly schema: Type.TUnion;
  readonly #kinds: ReadonlyMap<string, AnyKind<State, Step>>;

  constructor(kinds: readonly AnyKind<State, Step>[]) {
    this.schema = Type.Union(kinds.map(({ schema }) => schema));
    this.#kinds = new Map(kinds.map((kind) => [kind.type, kind]));
    if (this.#kinds.size < kinds.length) throw new Error("two kinds of event have one type");
  }

  kindOf({ type }: Typed): AnyKind<State, Step> {
    const kind = this.#kinds.get(type);
    if (!kind) throw new Error(`the log lists no event of the type "${type}"`);
    return kind;
  }
}
