import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseGame } from "pinfall";
import { createClient } from "pinfall/client";
import { seededRandom } from "pinfall/tictactoe";
import { Database } from "../dist/store/sqlite/database.js";
import { randomSheets } from "./games.mjs";
import { load, request } from "./load.mjs";
import { alternate, median, milliseconds, report } from "./measure.mjs";
import { BIN, scratchFolder, serve } from "./product.mjs";

const [FEW, MANY] = [1000, 1_000_000];
const MOST_ENTRIES = 22;
const [small, large] = ["small.db", "large.db"].map((name) => join(scratchFolder(), name));
const players = [{ name: "alice" }];

// A thousand games are bowled ball by ball, and the large house is those logs again and again.
const first = await serve(small);
const { games } = createClient({ url: first.url });
const sheets = randomSheets(FEW);
await Promise.all(
  Array.from({ length: 20 }, async () => {
    for (let sheet = sheets.pop(); sheet; sheet = sheets.pop()) {
      const { id } = await games.start({ players });
      for (const ball of parseGame(sheet).balls) await games.bowl(id, ball);
    }
  }),
);
await first.stop();
execFileSync(process.execPath, [BIN, "backup", large, "--db", small]);
const db = new Database(large);
db.exec(`PRAGMA journal_mode = OFF;
    CREATE TEMP TABLE shifts AS WITH RECURSIVE n(shift) AS (SELECT ${FEW} UNION ALL SELECT shift + ${FEW} FROM n WHERE shift < ${MANY - FEW}) SELECT * FROM n;
    CREATE TEMP TABLE bowled AS SELECT * FROM entries;
    INSERT INTO entries SELECT position + shift * ${MOST_ENTRIES}, previous + shift * ${MOST_ENTRIES}, version, at, event FROM shifts CROSS JOIN bowled;
    INSERT INTO logs SELECT kind, id + shift, version, last + shift * ${MOST_ENTRIES} FROM shifts CROSS JOIN logs;
    INSERT INTO listings SELECT list, id + shift FROM shifts CROSS JOIN listings ORDER BY 1, 2;
    UPDATE commits SET ids = json_set(ids, '$.game', ${MANY});`);
await db.close();

const random = seededRandom(1);
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A fresh server each round, so that every board and page is read from the database and none from a cache. */
const measure = (db, stored) => async () => {
  let server = null;
  const startUp = await milliseconds(async () => (server = await serve(db)));
  const timed = async (requests) => 1000 / (await load(server.port, requests, 1)).perSecond;
  const started = await Promise.all(each(50, () => createClient({ url: server.url }).games.start({ players })));
  const roll = await timed(
    each(1000, (n) =>
      request(`/games/${started[n % 50].id}/roll/`, { player_id: started[n % 50].players[0].id, pins_knocked_down: 4 }),
    ),
  );
  const page = await timed(
    each(100, () => request(`/api/v1/games?after=${51 + Math.floor(random() * (stored - 50))}`)),
  );
  const board = await timed(each(FEW, (n) => request(`/games/${1 + Math.floor((n + random()) * (stored / FEW))}/`)));
  if (stored === MANY)
    await load(
      server.port,
      each(30_000, () => request(`/api/v1/games/${1 + Math.floor(random() * stored)}`)),
    );
  const memory = server.megabytes("VmHWM");
  await server.stop();
  return { "a roll": roll, "a board": board, "a page of games": page, "start-up": startUp, memory };
};

const [few, many] = await alternate(5, [measure(small, FEW), measure(large, MANY)]);
for (const what of ["a roll", "a board", "a page of games", "start-up"]) {
  const [before, after] = [few, many].map((rounds) => median(rounds.map((round) => round[what])));
  report(`With 1,000,000 games stored, ${what}`, after / before, "times as long as with 1,000", {
    atMost: 1.5,
    beside: `${after} against ${before} ms`,
  });
}
report("Peak memory after reading 30,000 of them", Math.max(...many.map(({ memory }) => memory)), "MB", {
  atMost: 250,
});
