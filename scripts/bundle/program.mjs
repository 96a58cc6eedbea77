import fs from "node:fs";
import { join } from "node:path";

const OWN = ["dist", "package.json", "LICENSE", "README.md", "CHANGELOG.md", "docs"];

/** A download's Node has SQLite built in. */
const UNUSED = "node_modules/@photostructure/sqlite";
const SERIAL_BINARIES = "node_modules/@serialport/bindings-cpp/prebuilds";

/** Types and source maps are never run, and a nested package is copied only if it is needed in its own right. */
const isNeeded = (path) => !/\.(d\.[cm]?ts|map)$|[\\/](node_modules|prebuilds)$/.test(path);

/** Copies the built program and the packages that it runs on. All are plain JavaScript, but for the serial port's binary. */
export function copyProgram(folder, { serialBinaries }) {
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  const used = Object.keys(packages).filter((path) => {
    const { dev, devOptional } = packages[path];
    return path !== "" && path !== UNUSED && !dev && !devOptional;
  });
  for (const path of [...OWN, ...used, join(SERIAL_BINARIES, serialBinaries)])
    fs.cpSync(path, join(folder, path), { recursive: true, dereference: true, filter: isNeeded });
}
