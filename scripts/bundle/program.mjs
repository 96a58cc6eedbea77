import fs from "node:fs";
import { join } from "node:path";

const OWN = ["dist", "package.json", "LICENSE", "README.md", "CHANGELOG.md", "docs"];

/** Types and source maps are never run, and a nested package is copied only if it is needed in its own right. */
const isNeeded = (path) => !/\.(d\.[cm]?ts|map)$|[\\/]node_modules$/.test(path);

/** Copies the built program and the packages that it runs on. All are plain JavaScript, so they suit any system. */
export function copyProgram(folder) {
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  const used = Object.keys(packages).filter((path) => {
    const { dev, optional, devOptional } = packages[path];
    return path !== "" && !dev && !optional && !devOptional;
  });
  for (const path of [...OWN, ...used])
    fs.cpSync(path, join(folder, path), { recursive: true, dereference: true, filter: isNeeded });
}
