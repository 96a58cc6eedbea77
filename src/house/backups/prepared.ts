import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Holdings } from "../../protocol/schemas/backups.ts";
import { openStore } from "../../store/open.ts";
import { latestEntryIn } from "../../store/sqlite/contents.ts";
import { NoDatabase, type Store } from "../../store/store.ts";
import { bowlerLists } from "../bowlers/bowler-log.ts";
import { totalLists } from "../bowlers/totals.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { gameLists } from "../games/game-log.ts";
import { leagueLists } from "../leagues/log/league-log.ts";
import { inBulk } from "../ledger/bulk.ts";
import { readAsItIs } from "../open.ts";
import { tournamentLists } from "../tournaments/log/tournament-log.ts";
import { backUp } from "../transfer/backup.ts";
import { FORMAT } from "../transfer/format.ts";
import { importExport } from "../transfer/import-export.ts";
import { withScratchFolder } from "../transfer/scratch-folder.ts";
import { finishUpgrade } from "../upgrade.ts";
import { reasonFor } from "./trouble.ts";

/** A passing copy of a backup, which has been checked and brought to today's format. */
export interface Prepared {
  readonly store: Store;
  readonly holds: Holdings;
}

/** Prepares a backup or an export of any released format for `work`. The file is left as it is. */
export function withPrepared<T>(file: string, name: string, work: (backup: Prepared) => Promise<T>): Promise<T> {
  return withScratchFolder(join(tmpdir(), "pinfall-restore-"), async (folder) => {
    const backup = await prepare(file, join(folder, "copy.db")).catch((error: unknown) => {
      // The store's advice is for a house's own database.
      const reason = reasonFor(error).replace(/^Cannot .*?: | Restore it from a backup\./g, "");
      throw new HouseError("invalid-backup", `${name} cannot be restored, and nothing has changed: ${reason}`);
    });
    return work(backup).finally(() => backup.store.close());
  });
}

async function prepare(file: string, copy: string): Promise<Prepared> {
  const began = Date.now();
  const start = await startOf(file);
  const isDatabase = start.startsWith("SQLite format 3\0");
  if (!isDatabase && !start.includes(FORMAT)) throw new Error(NO_BACKUP);
  if (isDatabase)
    await readAsItIs(file, (original) => backUp(original, copy)).catch((error: unknown) => {
      throw error instanceof NoDatabase ? new Error(NO_BACKUP) : error;
    });
  const store = await openStore(copy);
  try {
    if (isDatabase) await finishUpgrade(store);
    else await inBulk(store, (bulk) => importExport(bulk, createReadStream(file)));
    return { store, holds: await holdingsOf(store, began) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

const NO_BACKUP = "it is not a backup or an export of Pinfall.";

async function startOf(file: string): Promise<string> {
  try {
    const handle = await open(file);
    const { buffer } = await handle.read(Buffer.alloc(64)).finally(() => handle.close());
    return buffer.toString("latin1");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new Error("there is no such file.");
    throw new Error(code === "EISDIR" ? "it is a folder. Name one of the files in it." : "it cannot be read.");
  }
}

/** What an upgrade has added since `began` is no change of the house's. */
async function holdingsOf(store: Store, began: number): Promise<Holdings> {
  const count = async (from: string): Promise<number> =>
    (await store.page({ from, limit: Number.MAX_SAFE_INTEGER })).length;
  const changedAt = await latestEntryIn(store.location, began);
  return {
    changedAt: changedAt === null ? null : isoMoment(changedAt),
    games: (await count(gameLists.all)) + (await count(totalLists.all)),
    bowlers: await count(bowlerLists.all),
    leagues: await count(leagueLists.all),
    tournaments: await count(tournamentLists.all),
  };
}
