import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { realClock } from "../../src/lane/driver/clock.ts";
import { SimulatedBoard } from "../../src/lane/simulated/board.ts";
import { scratch } from "./scratch.ts";

const SOON = { timeout: 30_000, interval: 20 };
const HASTE = 5;

/** Gives a simulated board a pseudo-terminal at `path`, and returns what pulls its cable. */
export async function plugIn(board, path) {
  const socat = spawn("socat", [`pty,raw,echo=0,link=${path}`, "stdio"]);
  const exited = once(socat, "exit");
  const wire = board.line.wire({ opened() {}, closed() {}, heard: (text) => socat.stdin.write(text) });
  socat.stdin.on("error", () => undefined);
  socat.stdout.on("data", (bytes) => wire.write(String(bytes)));
  async function unplug() {
    wire.close();
    socat.kill();
    await exited;
  }
  onTestFinished(unplug);
  await expect.poll(() => existsSync(path), SOON).toBe(true);
  return unplug;
}

/**
 * A simulated board behind a real pseudo-terminal at `path`. It keeps a real machine's time, which the driver relies on,
 * but for the rest of a cycle that `finishCycle` hurries through.
 */
export async function pluggedBoard() {
  let haste = 1;
  const clock = { ...realClock, after: (ms, action) => realClock.after(ms / haste, action) };
  const [path, board] = [scratch("board"), new SimulatedBoard(clock)];
  onTestFinished(() => board.powerOff());
  await plugIn(board, path);
  async function finishCycle() {
    haste = HASTE;
    await expect.poll(() => board.pinsetter.isIdle, SOON).toBe(true);
    haste = 1;
  }
  return { path, board, finishCycle };
}
