// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = readdirSync("src", { recursive: true }).filter((file) => !file.endsWith(".test.ts"));

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.log("Installing. If SQLite has to be compiled, this takes a minute or two.");
  npm("ci --include=dev");
}
if (sources.some((file) => changedAt(join("src", file)) > changedAt("dist/.built"))) npm("run build");
