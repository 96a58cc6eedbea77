import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { realClock } from "../../src/lane/driver/clock.ts";
import { SimulatedBoard } from "../../src/lane/simulated/board.ts";
import { scratch } from "./scratch.ts";

const HASTE = 2;
const hastyClock = { ...realClock, after: (ms, action) => realClock.after(ms / HASTE, action) };

/** A simulated board at twice its speed, behind a real pseudo-terminal at `path`. */
export async function pluggedBoard() {
  const [path, board] = [scratch("board"), new SimulatedBoard(hastyClock)];
  const socat = spawn("socat", [`PTY,link=${path},rawer`, "STDIO"]);
  const wire = board.line.wire({ opened() {}, closed() {}, heard: (text) => socat.stdin.write(text) });
  socat.stdout.on("data", (bytes) => wire.write(String(bytes)));
  onTestFinished(() => {
    wire.close();
    board.powerOff();
    socat.kill();
  });
  await expect.poll(() => existsSync(path), { timeout: 10_000 }).toBe(true);
  return { path, board };
}
