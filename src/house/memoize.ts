/** Derives a value from an immutable object once, and keeps it for as long as the object lives. */
export function memoize<Source extends object, Value>(derive: (source: Source) => Value): (source: Source) => Value {
  const derived = new WeakMap<Source, Value>();
  return (source) => {
    let value = derived.get(source);
    if (value === undefined) {
      value = derive(source);
      derived.set(source, value);
    }
    return value;
  };
}
