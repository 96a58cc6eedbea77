import type { Source, Version } from "./log.ts";

/** What tells one value of a projection from another. A snapshot stands for that version of its log. */
export type Key = Version | string | number | boolean | null | undefined;

export interface Request<Value> {
  readonly name: string;
  readonly keys: readonly Key[];
  /** All else that it needs must be read from the source that it is handed. */
  readonly workOut: (source: never) => Value | Promise<Value>;
  /** The bytes that a value holds, where it has private fields or shares most of itself with a log. */
  readonly weigh?: ((value: Value) => number) | undefined;
}

/**
 * Names something that is worked out from logs. On what is committed, that happens once for all readers, and again
 * only when something that it read has changed. On a draft it happens each time. Readers share the value, so none may
 * change it.
 */
export function projection<From extends Source, Keys extends readonly Key[], Value>(
  name: string,
  workOut: (source: From, ...keys: Keys) => Value | Promise<Value>,
  weigh?: (value: Value) => number,
): (source: From, ...keys: Keys) => Promise<Value> {
  return async (source, ...keys) =>
    source.project
      ? source.project({ name, keys, weigh, workOut: (watched: From) => workOut(watched, ...keys) })
      : workOut(source, ...keys);
}
