// Compiles src/ into dist/, unless that is current. A house may be running from dist/, so the new build is made
// beside it, and takes its place only once it is whole.
import "../src/cli/require-node.js";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join, relative, resolve } from "node:path";
import { COMPILER, fingerprint, isCurrent, STAMP } from "./build-state.mjs";

/** Kept between builds, so that the compiler redoes only what has changed. */
const COMPILED = join(".build", "compiled");

function run(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error("The build did not finish, so dist/ is as it was.");
}

/** The compiler leaves behind what it made of a source that has since been removed. */
function hasSource(output) {
  const stem = join("src", relative(COMPILED, output)).replace(/\.(js|d\.ts)$/, "");
  const endings = fs.statSync(output).isDirectory() ? [""] : [".ts", ".js"];
  return endings.some((ending) => fs.existsSync(stem + ending));
}

function buildInto(folder) {
  const madeFrom = fingerprint();
  const web = resolve(folder, "web");
  run(COMPILER, "--outDir", COMPILED, "--incremental", "--tsBuildInfoFile", join(COMPILED, "tsbuildinfo"));
  fs.cpSync(COMPILED, folder, { recursive: true, filter: hasSource });
  run("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn", "--outDir", web);
  fs.copyFileSync("node_modules/@fontsource/barlow-semi-condensed/LICENSE", join(web, "font-license.txt"));
  fs.chmodSync(join(folder, "cli/main.js"), 0o755);
  fs.writeFileSync(join(folder, STAMP), madeFrom);
}

function replaceBuild() {
  // Ctrl-C still stops the tool that is running. This script lives on to tidy up, and is never cut between its renames.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  fs.mkdirSync(".build", { recursive: true });
  const work = fs.mkdtempSync(join(".build", "next-"));
  try {
    buildInto(join(work, "new"));
    if (fs.existsSync("dist")) fs.renameSync("dist", join(work, "old"));
    fs.renameSync(join(work, "new"), "dist");
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}

if (isCurrent()) process.exit();
if (fs.existsSync(COMPILER)) replaceBuild();
else {
  console.error("dist/ was not rebuilt, since that needs the development tools. `npm ci` installs them.");
  process.exitCode = fs.existsSync(join("dist", STAMP)) ? 0 : 1;
}
