// A thread that bowls and takes back a ball until it is told to stop, and then tells its longest wait.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { createClient } from "pinfall/client";
import { milliseconds } from "./measure.mjs";

const { url, lane } = workerData;
const { lanes } = createClient({ url, retries: 0 });

async function bowlAndUndo() {
  const bowled = await milliseconds(() => lanes.bowl(lane, { pins: 3 }));
  return Math.max(bowled, await milliseconds(() => lanes.undo(lane)));
}

let isWanted = true;
parentPort.once("message", () => (isWanted = false));
await lanes.open(lane, { players: [{ name: "Probe" }] });
await bowlAndUndo();
parentPort.postMessage("ready");

let longest = 0;
while (isWanted) {
  longest = Math.max(longest, await bowlAndUndo());
  await sleep(10);
}
await lanes.close(lane);
parentPort.postMessage(longest);
