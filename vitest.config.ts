import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const SLOWEST_FIRST = ["/test/browser/", "/test/model/", "/test/", "/"];

/** Leaves the short files to the end, so that no worker is still on a long one when the others have finished. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const { root } = this.ctx.config;
    const rank = ({ moduleId }: TestSpecification): number =>
      SLOWEST_FIRST.findIndex((folder) => moduleId.startsWith(root + folder));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/package/**"],
    setupFiles: ["test/support/seed.ts"],
    // A worker loads the product once for all of its files, so a test must put back whatever it replaces.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // One more than the cores, since some tests wait for a timeout, a disk or a browser.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
