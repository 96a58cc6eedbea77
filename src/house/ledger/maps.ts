// A log's state keeps things by their ids, in maps that never change.

/** A copy with the value under its id. An undefined value takes the id out. */
export function withValue<Value>(
  map: ReadonlyMap<number, Value>,
  id: number,
  value: Value | undefined,
): ReadonlyMap<number, Value> {
  if (map.get(id) === value) return map;
  const copy = new Map(map);
  if (value === undefined) copy.delete(id);
  else copy.set(id, value);
  return copy;
}
