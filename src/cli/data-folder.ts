import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Option } from "commander";
import { databaseOption } from "./options.ts";

/** Where this system keeps a user's own data. */
export function dataFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Pinfall");
  if (process.platform === "win32")
    return join(process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "Pinfall");
  return join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "pinfall");
}

/** The user's own house, which is the same whichever folder a command is run in. */
export function ownDatabase(): string {
  mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
  return join(dataFolder(), "pinfall.db");
}

export function ownDatabaseOption(): Option {
  const option = databaseOption().default(undefined);
  option.description += " (default: pinfall.db in your data folder)";
  return option;
}
