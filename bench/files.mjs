import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomSheets } from "./games.mjs";
import { alternate, median, milliseconds, report } from "./measure.mjs";
import { BIN, scratchFolder } from "./product.mjs";

const LINES = 1_000_000;
const file = join(scratchFolder(), "games.txt");
const block = randomSheets(1000)
  .map((sheet, n) => `Bowler ${n % 50}\t${sheet}\n`)
  .join("");
writeFileSync(file, block.repeat(LINES / 1000));

const tellPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const child = spawn(process.execPath, ["--import", tellPeak, BIN, "score", "--json", "--file", file]);
let [lines, peak] = [0, ""];
child.stdout.on("data", (chunk) => {
  for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
});
child.stderr.on("data", (chunk) => (peak += chunk));
const taken = await milliseconds(() => once(child, "close"));
if (child.exitCode !== 0 || lines !== LINES) throw new Error(`${lines} lines were scored: ${peak}`);
report("Scoring a million-line file to JSON", (Number(peak) * 1024) / 1e6, "MB at the peak", {
  atMost: 150,
  beside: `${taken / 1000} s`,
});

writeFileSync(file, block.repeat(100));
const commands = ["stats", "score --json --file"];
const running = (command) => () =>
  milliseconds(() => execFileSync(process.execPath, [BIN, ...command.split(" "), file], { stdio: "ignore" }));
const rounds = await alternate(5, commands.map(running));
for (const [index, command] of commands.entries())
  report(`pinfall ${command} on 100,000 lines`, median(rounds[index]) / 1000, "s");
