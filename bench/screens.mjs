import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "pinfall/client";
import WebSocket from "ws";
import { percentile99, report } from "./measure.mjs";
import { scratchFolder, serve } from "./product.mjs";

const [LANES, BALLS] = [100, 20];

/** Each lane bowls once a second, several times as fast as people do. A ball has arrived when its lane's last screen has it. */
async function openLane(server, lane, screensALane) {
  const { lanes } = createClient({ url: server.url });
  await lanes.open(lane, { players: ["alice", "bob", "carol", "dave"].map((name) => ({ name })) });
  const screens = Array.from(
    { length: screensALane },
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

async function measure(screens, atMost) {
  const server = await serve(join(scratchFolder(), "pinfall.db"), { lanes: LANES });
  const opened = [];
  for (let lane = 1; lane <= LANES; lane++) opened.push(await openLane(server, lane, screens / LANES));
  const latencies = (await Promise.all(opened.map((play) => play()))).flat();
  const what = `From a ball to its screens, with ${screens.toLocaleString("en-US")} screens on ${LANES} lanes`;
  report(what, percentile99(latencies), "ms at the 99th percentile", { atMost });
  await server.stop();
}

await measure(200, 50);
await measure(10_000);
