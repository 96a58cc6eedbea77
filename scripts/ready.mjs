// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import "../src/cli/require-node.js";
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { COMPILER, isCurrent } from "./build-state.mjs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const packagesAreOld = changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
const toolsAreNeeded = !isCurrent() && !existsSync(COMPILER);
if (packagesAreOld || toolsAreNeeded) {
  console.log("Installing. This may take a minute.");
  npm("ci --include=dev --ignore-scripts");
}
if (!isCurrent()) npm("run build");
