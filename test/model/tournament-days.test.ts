import { describe } from "vitest";
import { SHARED_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { neverAccepted, playSeeds, weighted } from "./seeds.ts";

describe("tournament days of any commands in any order", () => {
  playSeeds("keep the lanes, the tournaments and the records in agreement", {
    usualRuns: 4,
    steps: 130,
    commands: [...weighted(TOURNAMENT_COMMANDS, 3), ...SHARED_COMMANDS],
    lacking: (runs) => neverAccepted(TOURNAMENT_COMMANDS, runs),
  });
});
