import { defineConfig } from "vitest/config";
import everything from "./vitest.config.ts";

// The tests that need no server, browser, database server or build, with a tenth of the random cases.
export default defineConfig({
  test: {
    ...everything.test,
    include: ["src/**/*.test.ts", "test/import-rule.test.ts"],
    // The first starts PostgreSQL. The others try every size of league and tournament, and take as long as all the rest.
    exclude: ["src/store/store.test.ts", "src/league/schedule.test.ts", "src/tournament/formats.test.ts"],
    env: { USUAL_RUNS: "30" },
    maxWorkers: "100%",
  },
});
