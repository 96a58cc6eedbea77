// V8's sizes on a 64-bit machine, rounded up.
const HEADER = 24;
const FIELD = 8;
const TABLE_ENTRY = 40;

/** About how much memory a value holds. An object counts once, however often it is met. Private fields are not seen. */
export function bytesIn(value: unknown, seen = new Set<object>()): number {
  if (typeof value === "string") return HEADER + value.length;
  if (typeof value !== "object" || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return HEADER + value.buffer.byteLength;

  let bytes = 2 * HEADER;
  if (value instanceof Map)
    for (const [key, item] of value) bytes += TABLE_ENTRY + bytesIn(key, seen) + bytesIn(item, seen);
  else if (value instanceof Set) for (const item of value) bytes += TABLE_ENTRY + bytesIn(item, seen);
  else for (const item of Array.isArray(value) ? value : Object.values(value)) bytes += FIELD + bytesIn(item, seen);
  return bytes;
}
