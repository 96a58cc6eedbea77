import type { Key, Source } from "./log.ts";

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
