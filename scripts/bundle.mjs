// Makes the downloads, each of which carries its own Node. docs/installing.md has the options.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { copyProgram } from "./bundle/program.mjs";
import { copyRuntime, downloadRuntime } from "./bundle/runtime.mjs";
import { TARGETS } from "./bundle/targets.mjs";

const command = new Command("npm run bundle --")
  .argument("[targets...]", `each as NAME, or NAME=FOLDER with its Node: ${Object.keys(TARGETS).join(", ")}`)
  .option("--from <url>", "the release of Node to download", "https://nodejs.org/dist/latest-v24.x/")
  .option("--out <folder>", "where the downloads go", "bundles")
  .option("--fast", "compress as little as possible")
  .parse();
const { from, out, fast } = command.opts();
const manifest = JSON.parse(fs.readFileSync("package.json", "utf8"));

async function bundle({ name, runtime }, work) {
  const target = TARGETS[name];
  const root = join(work, "root");
  const program = join(root, target.programFolder);
  copyRuntime(runtime ?? (await downloadRuntime(from, target, work)), target, join(program, "node"));
  copyProgram(program, target);
  const file = target.fileName(manifest.version);
  // It takes its name only once it is whole.
  target.pack(root, join(work, file), { manifest, fast });
  fs.mkdirSync(out, { recursive: true });
  fs.copyFileSync(join(work, file), resolve(out, `${file}.partial`));
  fs.renameSync(resolve(out, `${file}.partial`), resolve(out, file));
  return resolve(out, file);
}

function wishOf(word) {
  const [, name, runtime] = /^([^=]*)(?:=(.+))?$/s.exec(word) ?? [];
  if (!Object.hasOwn(TARGETS, name))
    command.error(`There is no target ${word}. Add --help to see them.`, { exitCode: 2 });
  return { name, runtime };
}

process.umask(0o022);
for (const wish of (command.args.length > 0 ? command.args : Object.keys(TARGETS)).map(wishOf)) {
  const work = fs.mkdtempSync(join(tmpdir(), "pinfall-bundle-"));
  try {
    console.log(await bundle(wish, work));
  } catch (error) {
    console.error(`${wish.name} was not made. ${error.message}`);
    process.exitCode = 1;
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}
