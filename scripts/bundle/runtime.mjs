import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";

/** From here on Node has a SQLite of its own, so a download needs no package with binaries. */
const OLDEST_MAJOR = 24;

/** Fetches a target's Node from a folder of its makers' releases, and returns where it is unpacked. */
export async function downloadRuntime(release, { archive }, work) {
  const address = (name) => `${release.replace(/\/$/, "")}/${name}`;
  const sums = (await fetched(address("SHASUMS256.txt"))).toString();
  const line = new RegExp(`^([0-9a-f]{64}) +(node-v[\\d.]+-${archive.replaceAll(".", "\\.")})$`, "m");
  const [, sum, name] = line.exec(sums) ?? [];
  if (!name) throw new Error(`${release} has no Node for ${archive}.`);
  const bytes = await fetched(address(name));
  if (hash("sha256", bytes) !== sum) throw new Error(`${name} does not have the checksum that its makers give.`);

  const folder = name.replace(/\.(zip|tar\.gz)$/, "");
  if (name.endsWith(".zip")) {
    const wanted = [`${folder}/node.exe`, `${folder}/LICENSE`];
    fs.mkdirSync(join(work, folder));
    for (const [path, content] of Object.entries(unzipSync(bytes, { filter: (file) => wanted.includes(file.name) })))
      fs.writeFileSync(join(work, path), content);
  } else execFileSync("tar", ["-xzf", "-", "-C", work], { input: bytes });
  return join(work, folder);
}

async function fetched(url) {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`${url} cannot be fetched. Name a folder that has this Node instead.`);
  return Buffer.from(await response.arrayBuffer());
}

/** Copies a Node without its npm. One that is not its makers' own build may come with shared libraries. */
export function copyRuntime(from, { executable, isOwnKind, title }, to) {
  if (!fs.existsSync(join(from, executable))) throw new Error(`${from} has no ${executable}.`);
  const binary = fs.readFileSync(join(from, executable));
  if (!isOwnKind(binary)) throw new Error(`The Node in ${from} is not for ${title}.`);
  if (!(majorOf(from, binary) >= OLDEST_MAJOR)) throw new Error(`The Node in ${from} is not ${OLDEST_MAJOR} or later.`);

  fs.mkdirSync(dirname(join(to, executable)), { recursive: true });
  fs.writeFileSync(join(to, executable), binary, { mode: 0o755 });
  for (const folder of [".", "lib"].filter((name) => fs.existsSync(join(from, name))))
    for (const name of fs
      .readdirSync(join(from, folder))
      .filter((name) => /^LICENSE$|\.(so[\d.]*|dylib|dll)$/.test(name)))
      fs.cpSync(join(from, folder, name), join(to, folder, name), { recursive: true, verbatimSymlinks: true });
}

/** Another system's Node cannot be asked. One for Windows has no headers, but holds the address of its own release. */
function majorOf(folder, binary) {
  const header = join(folder, "include", "node", "node_version.h");
  if (fs.existsSync(header)) return Number(/NODE_MAJOR_VERSION (\d+)/.exec(fs.readFileSync(header, "utf8"))?.[1]);
  return Number(/node-v(\d+)\.\d+\.\d+-headers/.exec(binary.toString("latin1"))?.[1]);
}
