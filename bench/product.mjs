import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PINFALL_")));
const running = new Set();
const folders = [];
process.on("SIGINT", () => process.exit(130));
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "pinfall-bench-")));
  return folders.at(-1);
}

/** Starts a Node program on loopback, and waits until it says where it listens. */
export async function launch(args, env = {}) {
  const child = spawn(process.execPath, args, { env: { ...inherited, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  running.add(child);
  const exited = once(child, "exit").then(() => running.delete(child));
  const said = await Promise.race([
    once(child.stdout, "data"),
    exited.then(() => Promise.reject(new Error("The server did not start."))),
  ]);
  const [url, port] = /http:\/\/\S+:(\d+)/.exec(said);
  return {
    url,
    port: Number(port),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    /** `VmRSS` for now or `VmHWM` for the peak, as Linux reports them. */
    megabytes: (figure) =>
      (Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) * 1024) /
      1e6,
  };
}

export const serve = (db, { port = 0, lanes = 12, key, heapMegabytes } = {}) =>
  launch([BIN, "serve", "--port", port, "--db", db, "--lanes", lanes, "--log-level", "silent"].map(String), {
    PINFALL_KEY: key,
    PINFALL_BACKUPS: db.startsWith("postgres") ? scratchFolder() : undefined,
    ...(heapMegabytes && { NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}` }),
  });
