import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "pinfall/client";
import { randomSheets } from "./games.mjs";
import { median, milliseconds, report } from "./measure.mjs";
import { BIN, scratchFolder, serve } from "./product.mjs";

const GAMES = 3000;
const ROUNDS = 15;
const [file, db] = ["games.csv", "house.db"].map((name) => join(scratchFolder(), name));

const sheets = randomSheets(GAMES);
const dayOf = (index) => new Date(Date.UTC(2000, 0, 1 + Math.floor(index / 3))).toISOString().slice(0, 10);
writeFileSync(file, ["name,date,game", ...sheets.map((sheet, index) => `Ann,${dayOf(index)},${sheet}`)].join("\n"));
execFileSync(process.execPath, [BIN, "import", file, "--db", db], { stdio: "ignore" });

const server = await serve(db, { heapMegabytes: 256 });
const { games } = createClient({ url: server.url });
const read = (path) => milliseconds(async () => (await fetch(`${server.url}/api/v1/bowlers/1/${path}`)).arrayBuffer());

report("A bowler's record of 3,000 games, read for the first time", await read("record"), "ms");
const READS = {
  record: "The whole record",
  summary: "Its summary",
  "results?from=2001-01-01&after=500": "A filtered page of its games",
};
for (const [path, what] of Object.entries(READS)) {
  const times = [];
  for (const text of sheets.slice(0, ROUNDS)) {
    await games.start({ players: [{ bowlerId: 1, text }] });
    times.push(await read(path));
  }
  report(`${what}, read again after one more game`, median(times), "ms", { atMost: 50 });
}
await server.stop();
