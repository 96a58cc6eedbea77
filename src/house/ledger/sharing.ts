const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** `after`, with the objects of `before` wherever the two are equal, so that work on those can be reused. */
export function sharing<Value>(before: Value, after: Value): Value {
  const done = new Map<unknown, unknown>();

  function share(was: unknown, now: unknown): unknown {
    if (was === now || typeof now !== "object") return now;
    if (!done.has(now)) done.set(now, shareParts(was, now));
    return done.get(now);
  }

  function shareParts(was: unknown, now: unknown): unknown {
    if (Array.isArray(was) && Array.isArray(now)) {
      const items = now.map((item, index) => share(was[index], item));
      return items.length === was.length && items.every((item, index) => item === was[index]) ? was : items;
    }
    if (was instanceof Map && now instanceof Map) {
      const entries = share([...was], [...now]) as [unknown, unknown][];
      const isSame =
        entries.length === was.size && entries.every(([key, value]) => was.has(key) && was.get(key) === value);
      return isSame ? was : new Map(entries);
    }
    if (!isPlain(was) || !isPlain(now)) return now;
    const fields = Object.entries(now).map(([key, value]) => [key, share(was[key], value)] as const);
    const isSame =
      fields.length === Object.keys(was).length && fields.every(([key, value]) => key in was && was[key] === value);
    return isSame ? was : Object.fromEntries(fields);
  }

  return share(before, after) as Value;
}
