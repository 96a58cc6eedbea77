import { execFile, execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { unzipSync, zipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { copyProgram } from "../scripts/bundle/program.mjs";
import { copyRuntime, downloadRuntime } from "../scripts/bundle/runtime.mjs";
import { TARGETS } from "../scripts/bundle/targets.mjs";
import { scratch } from "./support/scratch.ts";

// These Nodes are only the headers of executables. .ci/deb runs a download with a real one.

const versioned = (header, major) => Buffer.concat([header, Buffer.from(`node-v${major}.1.0-headers.tar.gz`)]);
const forArmLinux = (major) => versioned(Buffer.from(`7f454c46${"00".repeat(14)}b700`, "hex"), major);
const FOR_WINDOWS = versioned(Buffer.from(`4d5a${"00".repeat(58)}40000000504500006486`, "hex"), 24);

function folderWith(binary, folder = scratch()) {
  mkdirSync(join(folder, "bin"), { recursive: true });
  writeFileSync(join(folder, "bin/node"), binary);
  return folder;
}

/** Serves one archive as Node's makers do. */
async function release(name, bytes, sum = hash("sha256", bytes)) {
  const files = { "/SHASUMS256.txt": `${"0".repeat(64)}  node-v24.1.0.pkg\n${sum}  ${name}\n`, [`/${name}`]: bytes };
  const server = createServer(({ url }, response) => response.end(files[url])).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

it("bundles the program for Windows with a downloaded Node, its own serial binary and no tools", async () => {
  const from = await release("node-v24.1.0-win-x64.zip", zipSync({ "node-v24.1.0-win-x64/node.exe": FOR_WINDOWS }));
  const words = ["scripts/bundle.mjs", "windows-x64", "--from", from, "--fast", "--out", scratch()];
  const { stdout } = await promisify(execFile)(process.execPath, words);
  const names = Object.keys(unzipSync(readFileSync(stdout.trim())));
  for (const name of ["node/node.exe", "dist/cli/main.js", "dist/web/index.html", "node_modules/fastify/package.json"])
    expect(names).toContain(`Pinfall/program/${name}`);
  expect(names).toContain("Pinfall/Open Pinfall.cmd");
  expect(names.filter((name) => /\.node$|node_modules\/(vite|typescript)\//.test(name))).toEqual([
    "Pinfall/program/node_modules/@serialport/bindings-cpp/prebuilds/win32-x64/@serialport+bindings-cpp.node",
  ]);
});

it.runIf(process.platform === "linux")("copies a serial port library that loads with nothing else in reach", () => {
  const folder = scratch();
  copyProgram(folder, TARGETS[process.arch === "x64" ? "linux-amd64" : "linux-arm64"]);
  const script = 'console.log(typeof require("serialport").SerialPort.list)';
  expect(
    execFileSync(process.execPath, ["--input-type=commonjs", "-e", script], { cwd: folder, encoding: "utf8" }),
  ).toBe("function\n");
});

it("unpacks a download only if it has its checksum", async () => {
  const [source, name] = [scratch(), "node-v24.1.0-linux-arm64"];
  folderWith(forArmLinux(24), join(source, name));
  const archive = execFileSync("tar", ["-czf", "-", "-C", source, name]);
  const [target, work] = [TARGETS["linux-arm64"], scratch()];
  const spoilt = await release(`${name}.tar.gz`, archive, "1".repeat(64));
  await expect(downloadRuntime(spoilt, target, work)).rejects.toThrow("checksum");
  expect(readdirSync(work)).toEqual([]);
  const folder = await downloadRuntime(await release(`${name}.tar.gz`, archive), target, work);
  expect(readFileSync(join(folder, "bin/node"))).toEqual(forArmLinux(24));
});

it.each([
  ["linux-amd64", 24, "is not for Linux on amd64"],
  ["macos-arm64", 24, "is not for macOS"],
  ["linux-arm64", 22, "is not 24 or later"],
])("refuses for %s a Raspberry Pi's Node %i", (name, major, reason) => {
  expect(() => copyRuntime(folderWith(forArmLinux(major)), TARGETS[name], scratch())).toThrow(reason);
});
