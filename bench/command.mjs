import { execFileSync } from "node:child_process";
import { alternate, median, milliseconds, report } from "./measure.mjs";
import { BIN } from "./product.mjs";

const run =
  (...args) =>
  () =>
    milliseconds(() => execFileSync(process.execPath, args));

const [ours, bare] = (await alternate(31, [run(BIN, "score", "X7/9-X-88/-6XXX81"), run("-e", "0")])).map(median);
report("pinfall score as a whole process", ours / bare, "times node -e 0", {
  atMost: 2,
  beside: `${ours} against ${bare} ms`,
});
