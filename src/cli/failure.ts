import { CommanderError } from "commander";
import { printable } from "../reports/writers/text.ts";

/** Errors whose message is written for the user. They are known by name, so that none of their modules need load. */
const EXPLAINED = new Set([
  "BowlingError",
  "CameraError",
  "DriverError",
  "FileError",
  "HouseError",
  "LeagueError",
  "ServiceError",
  "StartError",
  "StoreError",
  "TicTacToeError",
  "TimeZoneError",
  "TournamentError",
]);

/** Reports an error without a stack trace, unless it is a fault of ours. The status is 1 for bad input and 2 for bad usage. */
export function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof Error) || !(EXPLAINED.has(error.name) || "syscall" in error)) throw error;
  process.stderr.write(`${printable(error.message)}\n`);
  return 1;
}
