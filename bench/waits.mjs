import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { milliseconds, report } from "./measure.mjs";

export const PROBE_LANE = 999;

/** The balls come from a thread of their own, so that this one's work is not taken for the server's. */
export async function reportWait(what, { url }, work, { isPromised = true } = {}) {
  const probe = new Worker(new URL("probe.mjs", import.meta.url), { workerData: { url, lane: PROBE_LANE } });
  await once(probe, "message");
  let result;
  const taken = await milliseconds(async () => (result = await work()));
  probe.postMessage("stop");
  const [longest] = await once(probe, "message");
  report(`A ball's longest wait ${what}`, longest, "ms", {
    atMost: isPromised ? 100 : undefined,
    beside: `in ${(taken / 1000).toFixed(2)} s`,
  });
  return result;
}
