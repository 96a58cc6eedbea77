export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const percentile99 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];

export async function milliseconds(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Runs each measure once to warm up, then in alternating rounds, and gives each one's results. */
export async function alternate(rounds, measures) {
  const results = measures.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measures.entries()) {
      const result = await measure(round);
      if (round > 0) results[index].push(result);
    }
  }
  return results;
}

const shown = (value) => Number(value.toPrecision(3)).toLocaleString("en-US");

/** Prints a figure beside its target, and fails the run if it misses. */
export function report(what, value, unit, { atLeast, atMost, beside } = {}) {
  const missed = value < atLeast || value > atMost;
  const target = atLeast === undefined ? atMost && `at most ${atMost}` : `at least ${atLeast}`;
  const notes = [
    beside?.replace(/\d+\.\d+|\d{4,}/g, (number) => shown(Number(number))),
    target && `target ${target}`,
    missed && "MISSED",
  ].filter(Boolean);
  console.log(`${what}: ${shown(value)} ${unit}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`);
  if (missed) process.exitCode = 1;
}
