import fc from "fast-check";
import { expect } from "vitest";

// Good inputs are damaged a little, which reaches further into a parser than noise does. `npm run fuzz` tries many more.

export const NO_HURRY = { timeout: 3_600_000 };
export const notice = () => {};

const SPLINTERS = [
  ...'0123456789XF/-|,;:\t\n\r" ()[]{}.+AVS',
  "10",
  "999",
  "1e9",
  "null",
  "\0",
  "\\ud800",
  "é",
  "🎳",
  "\ufeff",
  "__proto__",
];
export const runs = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });

export function damaged(...samples) {
  const splinter = fc.constantFrom("", ...SPLINTERS).map((text) => Buffer.from(text));
  const edit = fc.tuple(
    fc.noBias(fc.nat(1 << 20)),
    fc.nat(3),
    fc.oneof({ weight: 9, arbitrary: splinter }, fc.uint8Array({ maxLength: 3 })),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (bytes, [place, cut, insert]) =>
          Buffer.concat([
            bytes.subarray(0, place % (bytes.length + 1)),
            insert,
            bytes.subarray((place % (bytes.length + 1)) + cut),
          ]),
        Buffer.from(sample),
      ),
    );
}

const ODD_CELLS = [
  ...["", "0", "-1", "1.5", "10", "11", "104", "301", "1e9", "9".repeat(22), "A", "V", "X", "/", "F", "-", "112+11A"],
  ...["Ann", "Total", "Vacant", "game0", "game99", "Frame 11", "31/02/2026", "1/2/26", "constructor", "__proto__"],
];
const anyPlace = fc.noBias(fc.nat(1 << 20));
const edits = (...parts) => fc.array(fc.tuple(...parts), { minLength: 1, maxLength: 3 });

const TABLE_EDITS = [
  (rows, row, column, cell) => rows[row].splice(column, 1, cell),
  (rows, _row, column, cell) => rows.slice(1).map((cells) => cells.splice(column, 1, cell)),
  (rows, _row, column) => rows.map((cells) => cells.splice(column, 1)),
  (rows, row, column) => rows[row].splice(column, 1, rows.at(-1)[column]),
  (rows, row) => rows.push([...rows[row]]),
  (rows, row) => rows.length > 1 && rows.splice(row, 1),
];

/** One of these tables, with damage to its bytes, or to whole cells, rows and columns. */
export function damagedTable(...samples) {
  const someEdits = edits(fc.constantFrom(...TABLE_EDITS), anyPlace, anyPlace, fc.constantFrom(...ODD_CELLS));
  const edited = fc.tuple(fc.constantFrom(...samples), someEdits).map(([sample, chosen]) => {
    const lines = String(sample).trimEnd().split("\n");
    const rows = lines.map((line) => line.split(","));
    for (const [edit, row, column, cell] of chosen) edit(rows, row % rows.length, column % (rows[0].length || 1), cell);
    return Buffer.from(rows.join("\n"));
  });
  return fc.oneof(damaged(...samples), edited);
}

const ODD_VALUES = [undefined, null, true, 0, -1, 1, 2, 0.5, 104, 1e9, 1e308, "", "Ann", "constructor", [], [null], {}];

/** Every field and item within a value, as its holder and its key. */
function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** The text of one of these values, still JSON, with a few of its parts replaced or gone. */
export function damagedJson(...samples) {
  return fc
    .tuple(fc.constantFrom(...samples), edits(anyPlace, fc.constantFrom(...ODD_VALUES)))
    .map(([sample, chosen]) => {
      const value = structuredClone(sample);
      const places = placesIn(value);
      for (const [place, odd] of chosen) {
        const [holder, key] = places[place % places.length];
        holder[key] = structuredClone(odd);
      }
      return JSON.stringify(value);
    });
}

const REFUSALS = ["BowlingError", "FileError", "HouseError", "LeagueError", "TournamentError"];

/**
 * Asserts that `read` either refuses its inputs with a code, or gives a result that passes `check`. Any error from
 * `check` is a failure, coded or not. `share` scales the number of runs.
 */
export function fuzz(share, inputs, read, check) {
  async function isRefusedOrSound(...given) {
    let result: unknown;
    try {
      result = await read(...given);
    } catch (error) {
      if (!REFUSALS.includes(error.name)) throw error;
      expect(error.code).toMatch(/^[a-z-]+$/);
      return;
    }
    await check(result, ...given);
  }
  return fc.assert(fc.asyncProperty(...inputs, isRefusedOrSound), runs(share));
}

/** Asserts that tables to be shown have no figure that failed to be worked out. */
export const expectFigures = (sections) =>
  expect(JSON.stringify(sections)).not.toMatch(/NaN|undefined|Infinity|\[object/);
