import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const COMPILER = "node_modules/typescript/bin/tsc";

/** The file in a build that holds the fingerprint of what it was made from. */
export const STAMP = ".built";

const SETTINGS = ["package-lock.json", "tsconfig.json", "vite.config.ts", "scripts/build.mjs"];
const MANUAL = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"];
const FOLDERS = ["src", "docs", "deploy", "scripts/manual"];

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** Changes whenever a file that the build reads is added, written or removed. */
export function fingerprint() {
  const sources = FOLDERS.filter(existsSync).flatMap(filesIn);
  const hash = createHash("sha256");
  for (const path of [...SETTINGS, ...MANUAL, ...sources.sort()]) {
    const file = statSync(path, { throwIfNoEntry: false });
    if (file?.isFile() && !path.endsWith(".test.ts")) hash.update(`${path} ${file.size} ${file.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

export function isCurrent() {
  const stamp = join("dist", STAMP);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint();
}
