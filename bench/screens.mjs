import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "pinfall/client";
import WebSocket from "ws";
import { percentile99, report } from "./measure.mjs";
import { scratchFolder, serve } from "./product.mjs";

const [LANES, SCREENS_A_LANE, BALLS] = [100, 10, 20];
const server = await serve(join(scratchFolder(), "pinfall.db"), { lanes: LANES });
const { lanes } = createClient({ url: server.url });

/** Each lane bowls once a second, several times as fast as people do. A ball has arrived when its lane's last screen has it. */
async function openLane(lane) {
  await lanes.open(lane, { players: ["alice", "bob", "carol", "dave"].map((name) => ({ name })) });
  const screens = Array.from(
    { length: SCREENS_A_LANE },
    () => new WebSocket(`${server.url.replace("http", "ws")}/api/v1/live?lane=${lane}`),
  );
  await Promise.all(screens.map((screen) => once(screen, "open")));
  const shows = (screen, version) =>
    new Promise((resolve) => {
      screen.on("message", function look(message) {
        if (message.includes(`"version":${version},`)) resolve(screen.off("message", look));
      });
    });
  return async () => {
    const latencies = [];
    await sleep((1000 * lane) / LANES);
    for (let version = 2; version <= BALLS + 1; version++) {
      const start = performance.now();
      await Promise.all([lanes.bowl(lane, { pins: 4 }), ...screens.map((screen) => shows(screen, version))]);
      latencies.push(performance.now() - start);
      await sleep(1000);
    }
    return latencies;
  };
}

const opened = [];
for (let lane = 1; lane <= LANES; lane++) opened.push(await openLane(lane));
const latencies = (await Promise.all(opened.map((play) => play()))).flat();
report(
  "From a ball to its screens, with 1,000 screens on 100 lanes",
  percentile99(latencies),
  "ms at the 99th percentile",
  { atMost: 50 },
);
await server.stop();
