import { type Command, Option } from "commander";
import type { ServerOptions } from "../../server/index.ts";
import { databaseOption, notEmpty, wholeNumber } from "../options.ts";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the API from a database")
    .addOption(
      new Option("--port <number>", "the port").env("PINFALL_PORT").default(8000).argParser(wholeNumber(0, 65535)),
    )
    .addOption(
      new Option("--host <address>", "the address to listen on")
        .env("PINFALL_HOST")
        .default("127.0.0.1")
        .argParser(notEmpty),
    )
    .addOption(databaseOption())
    .action(serve);
}

async function serve(options: ServerOptions): Promise<void> {
  const { startServer } = await import("../../server/index.ts");
  const server = await startServer(options);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  console.log(`Pinfall is at ${server.url}\nDatabase: ${server.database}`);
}
