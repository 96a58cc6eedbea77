import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_LANES } from "../../protocol/limits.ts";
import type { RunningServer, ServerOptions } from "../../server/index.ts";
import { databaseOption, hostOption, portOption, wholeNumber } from "../options.ts";

const SHORTEST_SAFE_KEY = 16;

const WHAT_IS_OPEN = "With --open, the classic /games/ routes start and score their own games with no key.";
const NEW_HOUSE =
  "This is a new, empty house, since no database was there. If you already have one, stop, and name it with --db.";
const OPEN_IS_OVERRULED = "PINFALL_KEY is set, so the classic /games/ routes need it too, despite --open.";

/** A repeated flag adds to the list, and a variable separates its items by commas. */
const listOf =
  (check: RegExp, example: string) =>
  (text: string, earlier: string[] = []): string[] => {
    const items = text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
    if (!items.every((item) => check.test(item))) throw new InvalidArgumentError(`Write it like ${example}.`);
    return [...earlier, ...items];
  };

/** Commander would take any value of a variable as yes, even "false". */
const isSet = (variable: string): boolean => /^(1|true|yes)$/i.test(process.env[variable] ?? "");

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("run the house's server")
    .addOption(portOption())
    .addOption(hostOption())
    .addOption(databaseOption())
    .addOption(
      new Option(
        "--backups <folder>",
        "where the daily backups go (default: pinfall-backups, beside the database)",
      ).env("PINFALL_BACKUPS"),
    )
    .addOption(
      new Option("--lanes <count>", "how many lanes the house has (default: as in Settings, at first 12)")
        .env("PINFALL_LANES")
        .argParser(wholeNumber(1, MAX_LANES)),
    )
    .option("--open", "let the classic /games/ routes score their own games with no key (env: PINFALL_OPEN)")
    .option(
      "--offer-backup",
      "if the database is damaged or missing, offer the newest backup in a page on this computer",
    )
    .option("--trust-proxy", "the server is behind a reverse proxy (env: PINFALL_TRUST_PROXY)")
    .addOption(
      new Option("--cors <origin>", "let another site's pages use the API")
        .env("PINFALL_CORS")
        .argParser(listOf(/^(https?:\/\/[^/\s]+\/?|\*)$/i, "https://club.example")),
    )
    .addOption(
      new Option("--allow-host <name>", "a host name to answer to without a key")
        .env("PINFALL_ALLOW_HOST")
        .argParser(listOf(/^[\w.-]+$/, "lanes.local")),
    )
    .addOption(
      new Option("--log-level <level>", "debug logs each request")
        .env("PINFALL_LOG_LEVEL")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .addHelpText(
      "after",
      "\nPINFALL_KEY sets the desk's key. It has no flag, since other users can see a command line.",
    )
    .action(async (flags: Flags) => void (await serve(flags)));
}

interface Flags extends ServerOptions {
  readonly db: string;
  readonly port: number;
  readonly allowHost?: string[];
  readonly offerBackup?: boolean;
}

/** Somebody who opened the app has no flags to give, and is shown its pages. */
interface Opener {
  readonly newHouse: string;
  onOffer(url: string): void;
}

async function portAfterOffer({ db, port, backups }: Flags, opener: Opener | undefined): Promise<number> {
  const { offerBackupIfNeeded } = await import("../../server/rescue.ts");
  function onOffer(url: string): void {
    console.log(`The database is damaged or missing. Open ${url} on this computer, and choose what to do.`);
    opener?.onOffer(url);
  }
  return offerBackupIfNeeded({ db, port, backups, onOffer });
}

export async function serve({ allowHost, offerBackup, ...flags }: Flags, opener?: Opener): Promise<RunningServer> {
  // Where memory is plentiful, V8 lets a heap grow to four times what is in use before it collects.
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=50");
  const { startServer } = await import("../../server/index.ts");
  const options = {
    ...flags,
    port: offerBackup ? await portAfterOffer(flags, opener) : flags.port,
    key: process.env.PINFALL_KEY,
    open: flags.open ?? isSet("PINFALL_OPEN"),
    trustProxy: flags.trustProxy ?? isSet("PINFALL_TRUST_PROXY"),
    allowHosts: allowHost,
  };
  const server = await startServer(options);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void server.close());
  console.log(greeting(server, opener?.newHouse ?? NEW_HOUSE).join("\n"));
  if (options.open && server.keyRequired) console.log(options.key?.trim() ? OPEN_IS_OVERRULED : WHAT_IS_OPEN);
  if (options.key && options.key.length < SHORTEST_SAFE_KEY)
    console.error(`Warning: a key of under ${SHORTEST_SAFE_KEY} characters can be guessed.`);
  return server;
}

function greeting(
  { url, networkUrls, database, backups, upgradeNotice, isNew, keyRequired, newKey }: RunningServer,
  newHouse: string,
): string[] {
  const lines = [
    `Pinfall is at ${url}`,
    ...networkUrls.map((other) => `Other devices reach it at ${other}`),
    `The API's reference is at ${url}/api/v1/docs`,
    `Database: ${database}`,
    `Daily backups: ${backups}`,
  ];
  if (isNew) lines.push(newHouse);
  if (upgradeNotice) lines.push(upgradeNotice);
  if (newKey) return [...lines, `The desk's key, shown only this once: ${newKey}`];
  return keyRequired
    ? [
        ...lines,
        "Changes need the desk's key. If a stored one is lost, press Sign in on this computer, or run `pinfall key`.",
      ]
    : lines;
}
