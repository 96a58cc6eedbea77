import type { Command } from "commander";
import { hostOption, portOption } from "../options.ts";

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("run a throwaway house with simulated bowlers")
    .addOption(portOption())
    .addOption(hostOption())
    .action(async (flags: { readonly port: number; readonly host?: string }) => {
      const { runDemo } = await import("../demo/run.ts");
      await runDemo(flags);
    });
}
