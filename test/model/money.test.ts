import { describe } from "vitest";
import { COMMANDS, MONEY_COMMANDS } from "./commands.ts";
import { neverAccepted, playSeeds, weighted } from "./seeds.ts";

describe("a treasurer's entries among any commands in any order", () => {
  playSeeds("keep every book balanced", {
    usualRuns: 1,
    steps: 70,
    commands: [...weighted(MONEY_COMMANDS, 10), ...COMMANDS],
    lacking: (runs) => neverAccepted(MONEY_COMMANDS, runs),
  });
});
