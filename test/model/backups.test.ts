import { describe } from "vitest";
import { BACKUP_COMMANDS, COMMANDS } from "./commands.ts";
import { neverAccepted, playSeeds } from "./seeds.ts";

describe("backups and restores among any commands in any order", () => {
  playSeeds("bring back all that could be read", {
    usualRuns: 1,
    steps: 50,
    commands: [...BACKUP_COMMANDS, ...COMMANDS],
    lacking: (runs) => neverAccepted(BACKUP_COMMANDS, runs),
  });
});
