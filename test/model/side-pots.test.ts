import { describe } from "vitest";
import { COMMANDS, POT_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { neverAccepted, playSeeds, weighted } from "./seeds.ts";

describe("side pots among any commands in any order", () => {
  playSeeds("keep their books balanced", {
    usualRuns: 2,
    steps: 80,
    commands: [...weighted(POT_COMMANDS, 7), ...weighted(TOURNAMENT_COMMANDS, 2), ...COMMANDS],
    lacking: (runs) => neverAccepted(POT_COMMANDS, runs),
  });
});
