// Runs the benchmarks named, or all of them, each in a process of its own. `house=10` is that one at ten times its size.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const ALL = [
  "scorer",
  "forecast",
  "camera",
  "files",
  "import",
  "command",
  "tictactoe",
  "league",
  "tournament",
  "server",
  "screens",
  "stalls",
  "history",
  "record",
  "pots",
  "publish",
  "crowds",
  "house",
  "crowds=10",
  "house=10",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const [name, ...scale] of names.map((given) => given.split("="))) {
  if (!ALL.includes(name)) throw new Error(`No benchmark is named ${name}. There are: ${ALL.join(", ")}`);
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${name}.mjs`, import.meta.url)), ...scale], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
