import { readFileSync } from "node:fs";
import { Command } from "commander";
import { checkTimeZone } from "../house/time-zone.ts";
import { addApp } from "./commands/app.ts";
import { addBackup } from "./commands/backup.ts";
import { addCamera } from "./commands/camera.ts";
import { addConvert } from "./commands/convert.ts";
import { addDemo } from "./commands/demo.ts";
import { addExport } from "./commands/export.ts";
import { addImport } from "./commands/import.ts";
import { addKey } from "./commands/key.ts";
import { addLane } from "./commands/lane.ts";
import { addLeague } from "./commands/league.ts";
import { addRestore } from "./commands/restore.ts";
import { addScore } from "./commands/score.ts";
import { addServe } from "./commands/serve.ts";
import { addService } from "./commands/service.ts";
import { addStats } from "./commands/stats.ts";
import { addTicTacToe } from "./commands/tictactoe.ts";
import { addTournament } from "./commands/tournament.ts";
import { exitStatusFor } from "./failure.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const program = new Command("pinfall")
  .description("Bowling, from the ball on the lane to the league's standings sheet.")
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride();

// A command loads what it needs when it runs, so scoring a game does not pay for the server. For the same reason
// these modules import from the scorer's own files, and not from its index, which loads forecasts and statistics too.
for (const add of [
  addScore,
  addConvert,
  addStats,
  addLeague,
  addTournament,
  addApp,
  addServe,
  addService,
  addCamera,
  addLane,
  addDemo,
  addKey,
  addBackup,
  addRestore,
  addExport,
  addImport,
  addTicTacToe,
])
  add(program);

program.hook("preAction", (_program, command) => {
  if (!["score", "tictactoe"].includes(command.name())) checkTimeZone();
});

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? undefined : exitStatusFor(error)),
);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitStatusFor(error);
}
