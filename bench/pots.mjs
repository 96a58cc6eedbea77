// A squad of 500 entries with 500 brackets: how soon a finished game shows in them, and how long a ball waits.
import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { createClient } from "pinfall/client";
import { median, milliseconds, report } from "./measure.mjs";
import { scratchFolder, serve } from "./product.mjs";

const [ENTRIES, ROUNDS, PROBE_LANE] = [500, 21, 999];
const server = await serve(join(scratchFolder(), "pinfall.db"), { lanes: PROBE_LANE, heapMegabytes: 256 });
const { tournaments, tournamentPots: pots } = createClient({ url: server.url, retries: 0 });

const ids = Array.from({ length: ENTRIES }, (_, index) => index + 1);
const nameOf = (id) => [1, 2].map((part) => (Math.imul(id * 2 + part, 0x9e3779b1) >>> 0).toString(36)).join(" ");
const scoreOf = (id, game) => 120 + ((id * 37 + game * 53) % 130);

await tournaments.create({ name: "Open", events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 3 }] }] });
await tournaments.addEntries(
  1,
  ids.map((id) => ({ event: 1, bowlers: [{ name: nameOf(id), average: 170 }] })),
);
await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 50 });
await pots.open(1, { round: 1, pots: [{ kind: "brackets", handicap: true, fee: 500, prizes: [2500, 1000] }] });

const probe = new Worker(new URL("probe.mjs", import.meta.url), { workerData: { url: server.url, lane: PROBE_LANE } });
await once(probe, "message");
await pots.sell(
  1,
  1,
  ids.map((bowlerId) => ({ bowlerId, pot: 1, count: 8 })),
);
await pots.setStatus(1, 1, "closed");
const typeIn = (entries, last) =>
  tournaments.typeScores(1, 1, 1, {
    series: entries.map((entry) => ({ entry, games: [[scoreOf(entry, 1), scoreOf(entry, 2), last(entry)]] })),
  });
for (let from = 0; from < ENTRIES; from += 100)
  await typeIn(ids.slice(from, from + 100), (entry) => (entry > ROUNDS ? scoreOf(entry, 3) : null));

const times = [];
for (const bowlerId of ids.slice(0, ROUNDS)) {
  await typeIn([bowlerId], () => 300);
  times.push(await milliseconds(() => Promise.all([pots.results(1, 1), pots.brackets(1, 1, { bowlerId })])));
}
const { decided, pots: played } = await pots.books(1, 1);
if (!decided || played[0].fills !== 500) throw new Error("The 500 brackets were not all decided.");

probe.postMessage("stop");
const [longest] = await once(probe, "message");
report("500 brackets on a bowler's phone, after a finished game", median(times), "ms", { atMost: 50 });
report("A ball's longest wait while they are sold, drawn and updated", longest, "ms", { atMost: 100 });
await server.stop();
