import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openLedger } from "../../src/house/open.ts";
import { exportHouse } from "../../src/house/transfer/export.ts";
import { importFile } from "../../src/house/transfer/import.ts";
import { ApiError } from "../../src/protocol/index.ts";
import { DESK_KEY, house } from "../support/house.ts";
import { scratch, scratchFile } from "../support/scratch.ts";
import { readHouse } from "./reading.ts";

// The league nights try every command, and move their houses too. This tries every kind of text and date.

const AWKWARD = [
  ...'\u200b\ufeff\u001a\u2028\u2029\u0085\u00ad\u200d\r\n\t"\\=',
  "e\u0301",
  "é",
  "Ann",
  "🎳",
  "ﬁ",
  " ",
];
const piece = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 2 }));
const name = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
const day = fc.constantFrom("0000-01-01", "0099-12-31", "1969-12-31", "2026-03-04", "9999-12-31");
const visit = fc.record({ date: day, names: fc.array(name, { minLength: 4, maxLength: 4 }) });

function requestsOf({ bowlers, games, keys, leagues, lanes, post }, { date, names: [a, b, c, d] }) {
  const teams = [
    { name: a, roster: [b] },
    { name: c, roster: [d] },
  ];
  return [
    () => bowlers.register({ name: a }),
    () => bowlers.rename(1, { name: b }),
    () => keys.issue({ lane: 1, label: c }),
    () =>
      games.start({
        date,
        players: [
          { name: a, team: b, text: "X 7/" },
          { name: c, baker: [c, d] },
        ],
      }),
    () => lanes.open(5, { players: [{ name: d }] }),
    () => post("/games/", { player_names: [a, d] }),
    () => leagues.create({ name: d, startDate: date, weeks: 3, teams }),
    () => leagues.typeScores(1, 1, 1, { lines: [{ bowler: c, slot: 1, games: [150, "absent", 99] }] }),
  ];
}

async function moved(exported) {
  const db = scratch("moved.db");
  const ledger = await openLedger(db);
  await importFile(ledger.store, scratchFile("house.jsonl", exported), {});
  let again = "";
  for await (const text of exportHouse(ledger.store)) again += text;
  await ledger.close();
  return { db, again };
}

const refused = (error) => {
  if (!(error instanceof ApiError) || error.status >= 500) throw error;
};

it("any house that the API lets you build survives export and import", async () => {
  const survives = fc.asyncProperty(fc.array(visit, { minLength: 4, maxLength: 8 }), async (visits) => {
    const first = await house({ key: DESK_KEY });
    for (const visit of visits) for (const request of requestsOf(first, visit)) await request().catch(refused);
    const reply = await fetch(`${first.url}/api/v1/export`, { headers: { authorization: `Bearer ${DESK_KEY}` } });
    const exported = await reply.text();
    const { db, again } = await moved(exported);
    expect(again).toBe(exported);
    const second = await house({ db, key: DESK_KEY });
    expect(await readHouse(second)).toEqual(await readHouse(first));
    await Promise.all([first.close(), second.close()]);
  });
  await fc.assert(survives, { numRuns: Number(process.env.RUNS ?? 5), endOnFailure: true });
});

it("a new name loses its unseen marks, and cannot be made of them", async () => {
  const { bowlers } = await house();
  expect(await bowlers.register({ name: " A\u200bnn\ufeff" })).toMatchObject({ name: "Ann" });
  await expect(bowlers.register({ name: "Ann\u200b" })).rejects.toMatchObject({ code: "name-taken" });
  await expect(bowlers.register({ name: "\u200b" })).rejects.toMatchObject({ status: 400, code: "invalid-request" });
});

it("format 1's unseen names, and its weeks past the year 9999, come back as they were", async () => {
  const lines = readFileSync("test/fixtures/format-1/house.jsonl", "utf8").trimEnd().split("\n").map(JSON.parse);
  const events = (type) => lines.flatMap(({ event }) => (event?.type === type ? event : []));
  const [first, , third, fourth] = events("registered");
  third.name = `${first.name}\u200b`;
  fourth.name = "\u200b";
  events("created")[0].weeks.at(-1).date = "+010000-01";
  const { db, again } = await moved(lines.map((line) => JSON.stringify(line)).join("\n"));
  expect(again).toContain('"date":"+010000-01"');
  const { bowlers } = await (await house({ db, key: DESK_KEY })).bowlers.list();
  expect(bowlers.slice(2, 4).map(({ name }) => name)).toEqual([third.name, fourth.name]);
});
