// Plays a busy house through faults, on both databases, and compares the result with what was acknowledged.
// usage: npm run soak -- [seconds for each database] [seed]
import { deepStrictEqual, ok } from "node:assert";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "pinfall/client";
import { seededRandom } from "pinfall/tictactoe";
import { scratchFolder, serve } from "../bench/product.mjs";
import { freePort, hasPostgres, startPostgres } from "../test/support/postgres.mjs";
import { Lane } from "./lane.mjs";
import { followingScreen, stuckScreen } from "./screens.mjs";

const [seconds = 120, seed = 1] = process.argv.slice(2).map(Number);
const LANES = 12;
const MEMORY = { most: 250, growth: 40 };

async function soak(name, db, postgres) {
  const random = seededRandom(seed);
  const ports = [await freePort(), await freePort()];
  const start = (index) => serve(db, { port: ports[index], lanes: LANES });
  const servers = await Promise.all([start(0), start(1)]);
  const urls = servers.map(({ url }) => url);
  const lanes = Array.from(
    { length: LANES },
    (_, index) => new Lane(index + 1, urls, seededRandom(seed * 1000 + index)),
  );
  const screens = lanes.flatMap(({ number }) => urls.map((url) => followingScreen(url, number)));
  const playing = lanes.map((lane) => lane.play());

  // Faults come in the first half. In the second the servers are left running, so that a leak has time to show.
  const faults = { kills: 0, databaseRestarts: 0 };
  for (const until = Date.now() + 500 * seconds; Date.now() < until; await sleep(500 + 1500 * random())) {
    if (postgres && faults.kills > 3 * faults.databaseRestarts) {
      postgres.crash();
      await sleep(500 * random());
      postgres.start();
      faults.databaseRestarts++;
    } else {
      const index = Math.floor(random() * servers.length);
      await servers[index].stop("SIGKILL");
      servers[index] = await start(index);
      faults.kills++;
    }
  }
  const stuck = setInterval(() => urls.forEach(stuckScreen), 500);
  const memory = [];
  for (let sample = 0; sample < 4; sample++) {
    await sleep(125 * seconds);
    memory.push(Math.max(...servers.map((server) => server.megabytes("VmRSS"))));
  }
  clearInterval(stuck);
  for (const lane of lanes) lane.stop();
  await Promise.all(playing);

  for (const url of urls) for (const lane of lanes) await lane.verify(createClient({ url }));
  const current = await createClient({ url: urls[0] }).lanes.list();
  const shown = () => screens.map(({ lane, game }) => [lane, game()]);
  const wanted = screens.map(({ lane }) => [lane, current.lanes[lane - 1].game]);
  for (let wait = 0; wait < 100 && JSON.stringify(shown()) !== JSON.stringify(wanted); wait++) await sleep(100);
  deepStrictEqual(shown(), wanted, "A screen is not showing its lane's game.");
  ok(memory[3] < MEMORY.most && memory[3] - memory[2] < MEMORY.growth, `Memory grew: ${memory.map(Math.round)} MB.`);

  const sum = (figure) => lanes.reduce((total, lane) => total + lane[figure], 0);
  ok(sum("retries") > 0 && sum("duplicates") > 0, "The run was too short to meet a fault.");
  console.log(
    `${name}: ${sum("writes")} writes, none lost or doubled, through ${faults.kills} kills, ${faults.databaseRestarts} database restarts,`,
    `${sum("retries")} retries and ${sum("duplicates")} duplicates. ${screens.length} screens are right. Memory: ${memory.map(Math.round).join(", ")} MB.`,
  );
  for (const screen of screens) screen.stop();
  await Promise.all(servers.map((server) => server.stop()));
}

await soak("SQLite", join(scratchFolder(), "pinfall.db"));
if (hasPostgres) {
  const postgres = await startPostgres();
  process.on("exit", postgres.stop);
  await soak("PostgreSQL", await postgres.newDatabase(), postgres);
}
process.exit();
