// A driver as the server's child. Its orders come through the channel between them, since they hold a key and perhaps
// a password, and other users can see a command line.
import { once } from "node:events";
import { type LaneRun, runLane } from "./run.ts";

export type Orders = Omit<LaneRun, "onNote">;
export type Word = { readonly note: string } | { readonly failure: string };

const say = (word: Word): Promise<unknown> =>
  new Promise((resolve) => process.send?.(word, undefined, undefined, resolve));

// Ctrl-C reaches the whole family, and the server stops its drivers before it stops listening to them.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
// The channel also closes when the server is killed, and may have done so while this was loading.
if (!process.connected) process.exit();
const dismissed = once(process, "disconnect");
const [orders] = (await once(process, "message")) as [Orders];
try {
  const driver = await runLane({ ...orders, onNote: (note) => void say({ note }) });
  await dismissed;
  await driver.stop();
} catch (error) {
  await say({ failure: (error as Error).message });
}
process.exit();
