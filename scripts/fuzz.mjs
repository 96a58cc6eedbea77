// Runs the fuzz tests for far longer than `npm run test:slow` does, from a new seed unless SEED names one.
import { spawnSync } from "node:child_process";

const env = { RUNS: "10000", SEED: String(Math.floor(Date.now() / 1000)), ...process.env };
console.log(`SEED=${env.SEED} RUNS=${env.RUNS}`);
const vitest = ["node_modules/vitest/vitest.mjs", "run", "test/fuzz/"];
process.exitCode = spawnSync(process.execPath, vitest, { env, stdio: "inherit" }).status ?? 1;
