import type { Command } from "commander";
import { ownDatabaseOption } from "../data-folder.ts";
import { portOption } from "../options.ts";

export function addApp(program: Command): void {
  program
    .command("app")
    .description("open your house in the browser, and start its server unless that is running")
    .addOption(portOption())
    .addOption(ownDatabaseOption())
    .action(async ({ port, db }: { readonly port: number; readonly db?: string }, command: Command) => {
      const { openApp } = await import("../service/app.ts");
      await openApp({ port, db, isPortChosen: command.getOptionValueSource("port") !== "default" });
    });
}
