import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isPostgres } from "../../store/open.ts";
import { dataFolder, ownDatabase } from "../data-folder.ts";
import { launchd } from "./launchd.ts";
import { ask, type Manager, ServiceError, type Words } from "./manager.ts";
import { systemd } from "./systemd.ts";
import { windows } from "./windows.ts";

const MAIN = fileURLToPath(new URL("../main.js", import.meta.url));
const PACKAGED_UNIT = "/lib/systemd/system/pinfall.service";
const MANAGERS: Partial<Record<NodeJS.Platform, () => Manager>> = { darwin: launchd, win32: windows };

const ownManager = (): Manager => (MANAGERS[process.platform] ?? systemd)();

export interface ServiceFlags {
  readonly port: number;
  readonly host?: string;
  readonly db?: string;
}

/** The Debian package has a house of its own, and a second one beside it would look as if that were lost. */
export function refuseBesidePackage(advice: string): void {
  if (existsSync(PACKAGED_UNIT))
    throw new ServiceError(`On this computer the Pinfall package runs the house as a service. ${advice}`);
}

export function install({ port, host, db }: ServiceFlags, manager = ownManager()): string {
  refuseBesidePackage("There is nothing more to install.");
  const database = databaseFor(db);
  const flags = ["--port", String(port), "--db", database, ...(host ? ["--host", host] : [])];
  const command: Words = [process.execPath, MAIN, "serve", "--offer-backup", ...flags];
  if (command.some((word) => /\p{Cc}/u.test(word))) throw new ServiceError("A path must not have a line break in it.");

  const { file } = manager;
  const earlier = existsSync(file) && readFileSync(file);
  for (const folder of [dataFolder(), dirname(file)]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(file, manager.describe(command, dataFolder()), { mode: 0o600 });
  try {
    manager.start();
  } catch (error) {
    if (earlier) writeFileSync(file, earlier);
    else rmSync(file);
    throw new ServiceError(`The service was not installed. ${(error as Error).message}`);
  }
  return [
    `Pinfall now starts ${manager.starts}, and again after a crash. It is at http://localhost:${port}`,
    ...(isPostgres(database) ? [] : [`Database: ${database}`]),
    ...(host ? ["Other devices need the desk's key. If you have none, `pinfall key` with this --db makes one."] : []),
    "If Pinfall is running in a window, close that, and the service takes over.",
  ].join("\n");
}

function databaseFor(db: string | undefined): string {
  if (db !== undefined) return isPostgres(db) ? db : inExistingFolder(resolve(db));
  if (!existsSync("pinfall.db") || resolve("pinfall.db") === ownDatabase()) return ownDatabase();
  throw new ServiceError(
    `This folder has a house in it. Add --db pinfall.db to serve that one, or --db "${ownDatabase()}" for the one that \`pinfall app\` opens.`,
  );
}

/** A service that cannot start has nobody to tell. */
function inExistingFolder(path: string): string {
  if (!existsSync(dirname(path))) throw new ServiceError(`The folder of ${path} does not exist.`);
  return path;
}

export function status(manager = ownManager()): { isRunning: boolean; sentence: string } {
  const isPackaged = existsSync(PACKAGED_UNIT);
  const file = isPackaged ? PACKAGED_UNIT : manager.file;
  if (!existsSync(file))
    return { isRunning: false, sentence: "The service is not installed. `pinfall service install` installs it." };
  const isRunning = isPackaged ? ask("systemctl", "is-active", "pinfall.service") !== undefined : manager.isRunning();
  return { isRunning, sentence: `The service is ${isRunning ? "running" : "installed, but not running"}. See ${file}` };
}

export function remove(manager = ownManager()): string {
  if (!existsSync(manager.file)) {
    refuseBesidePackage("Remove the package to be rid of it.");
    return "The service is not installed.";
  }
  manager.stop();
  rmSync(manager.file);
  return "The service is stopped and removed. The house and its backups are kept.";
}
