import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, parseCLI, type TestSpecification } from "vitest/node";

/** What `npm test` runs, in a few minutes. `npm run test:slow` runs all the rest. */
const QUICK = [
  "src/**/*.test.ts",
  "test/*-{api,command,commands}.test.ts",
  "test/{docs,import-rule,layout}.test.ts",
  "test/browser/first-steps.test.ts",
  "test/model/short-run.test.ts",
];
const ALL = ["{src,test}/**/*.test.ts"];

/** A file that is asked for by name runs, whichever part it belongs to. */
const namesFiles = (): boolean => parseCLI(["vitest", ...process.argv.slice(2)]).filter.length > 0;

const SLOWEST_FIRST = ["/test/simulation/", "/test/model/", "/test/docs", "/test/browser/", "/test/", "/"];

/** Leaves the short files to the end, so that no worker is still on a long one when the others have finished. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const { root } = this.ctx.config;
    const rank = ({ moduleId }: TestSpecification): number =>
      SLOWEST_FIRST.findIndex((folder) => moduleId.startsWith(root + folder));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "quick" && !namesFiles() ? QUICK : ALL,
    exclude: ["test/package/**", ...(mode === "full" && !namesFiles() ? QUICK : [])],
    setupFiles: ["test/support/seed.ts"],
    // A worker loads the product once for all of its files, so a test must put back whatever it replaces.
    isolate: false,
    // Sources are compiled once, and not at every run.
    experimental: { fsModuleCache: true, fsModuleCachePath: ".build/vitest" },
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // One more than the cores, since some tests wait for a timeout, a disk or a browser.
    maxWorkers: availableParallelism() + 1,
    // Each server that a test starts is soon garbage, and a large young heap is cheaper to clear of it.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    sequence: { sequencer: SlowestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
