import type { Command } from "commander";
import { ownDatabaseOption } from "../data-folder.ts";
import { hostOption, portOption } from "../options.ts";
import type { ServiceFlags } from "../service/service.ts";

export function addService(program: Command): void {
  const service = program.command("service").description("have the computer start the server, also after a crash");
  service
    .command("install")
    .description("start the server now, and whenever the computer starts")
    .addOption(portOption())
    .addOption(hostOption())
    .addOption(ownDatabaseOption())
    .action(async (flags: ServiceFlags) => console.log((await import("../service/service.ts")).install(flags)));
  service
    .command("status")
    .description("say whether it is installed and running, and exit with 1 unless it runs")
    .action(async () => {
      const { isRunning, sentence } = (await import("../service/service.ts")).status();
      console.log(sentence);
      process.exitCode = isRunning ? 0 : 1;
    });
  service
    .command("remove")
    .description("stop the server and start it no more, which keeps the data")
    .action(async () => console.log((await import("../service/service.ts")).remove()));
}
