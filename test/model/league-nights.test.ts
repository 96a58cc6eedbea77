import { describe, expect, it } from "vitest";
import { house } from "../support/house.ts";
import { BACKUP_COMMANDS, COMMANDS, MONEY_COMMANDS, POT_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { everyWeek } from "./reading.ts";
import { neverAccepted, playSeeds } from "./seeds.ts";

it("has a command in the model for every write operation", async () => {
  const { body } = await (await house()).get("/api/v1/openapi.json");
  const operations = Object.values(body.paths).flatMap((methods) => Object.entries(methods));
  const writes = operations.filter(([method]) => method !== "get").map(([, { operationId }]) => operationId);
  expect(writes).toContain("openNight");
  expect(
    writes.filter(
      (write) =>
        ![...COMMANDS, ...TOURNAMENT_COMMANDS, ...POT_COMMANDS, ...MONEY_COMMANDS, ...BACKUP_COMMANDS].some(
          ({ name }) => name === write,
        ),
    ),
  ).toEqual([]);
});

const isFinishedOnLanes = ({ week }) => week.games.length > 1 && week.results.every(({ complete }) => complete);

function lacking(runs) {
  const finished = runs.flatMap((run) => [...everyWeek(run.house)]).filter(isFinishedOnLanes);
  return [...neverAccepted(COMMANDS, runs), ...(finished.length < 3 ? ["three nights finished on the lanes"] : [])];
}

describe("league nights of any commands in any order", () => {
  playSeeds("keep the lanes, the leagues and the records in agreement", {
    usualRuns: 5,
    steps: 120,
    commands: COMMANDS,
    lacking,
  });
});
