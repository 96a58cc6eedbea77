import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

/** `dist/`, or `src/` where the sources are run as they are. */
const CODE = new URL("../", import.meta.url);

/** The web app's page names its scripts by their content, so it stands for them all. */
const isCode = (path: string): boolean => /(?<!\.d|\.test)\.(js|ts|html)$/.test(path) && !/^web\/.*\//.test(path);

let known: string | undefined;

/** Names the code that is running by its content, so that servers agree if they are identical, and only then. */
export function buildId(): string {
  known ??= hashOfCode();
  return known;
}

function hashOfCode(): string {
  const paths = readdirSync(CODE, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  const hash = createHash("sha256");
  for (const path of ["../package.json", ...paths.filter(isCode).sort()])
    hash.update(readFileSync(new URL(path, CODE)));
  return hash.digest("hex").slice(0, 8);
}
