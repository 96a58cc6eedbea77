import { describe } from "vitest";
import { COMMANDS } from "./commands.ts";
import { everyWeek } from "./reading.ts";
import { neverAccepted, playSeeds } from "./seeds.ts";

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
