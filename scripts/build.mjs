// Compiles src/ into dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, rmSync, writeFileSync } from "node:fs";

const run = (script, ...args) => execFileSync(process.execPath, [script, ...args], { stdio: ["ignore", 2, 2] });

rmSync("dist", { recursive: true, force: true });
run("node_modules/typescript/bin/tsc");
run("node_modules/vite/bin/vite.js", "build", "--logLevel", "warn");
copyFileSync("node_modules/@fontsource/barlow-semi-condensed/LICENSE", "dist/web/font-license.txt");
chmodSync("dist/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
