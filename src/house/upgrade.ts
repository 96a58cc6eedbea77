import { type Store, UPGRADE_CLAIM } from "../store/store.ts";
import { KINDS } from "./kinds.ts";
import { gatherLaneScores, releaseStrandedGames } from "./leagues/log/format-1.ts";
import { leagueLog } from "./leagues/log/league-log.ts";
import { type Bulk, inBulk } from "./ledger/bulk.ts";
import type { LogKind } from "./ledger/log.ts";
import { bookLog } from "./money/book-log.ts";
import { holdFeesToWeeks } from "./money/format-2.ts";

// Stored events are never rewritten: they are upcast as they are read. An upgrade only adds what is derived from them.

const LOGS_PER_STEP = 50;

/** Finishes the migration that the store has begun. If it is interrupted, the next start does it again. */
export async function finishUpgrade(store: Store): Promise<void> {
  if ((await store.holder(UPGRADE_CLAIM)) === null) return;
  await inBulk(store, async (bulk) => {
    // Asked again under the lock, since another process may have got there first.
    const format = await bulk.reader.holder(UPGRADE_CLAIM);
    if (format === null) return;
    await upgradeFrom(bulk, format);
    await bulk.step((draft) => draft.claims.set(UPGRADE_CLAIM, null));
  });
}

export async function upgradeFrom(bulk: Bulk, format: number): Promise<void> {
  for (const { kind, indexedAsOf } of KINDS) if (format < indexedAsOf) await reindex(bulk, kind);
  if (format < 2) {
    for (let id = 1; id <= lastId(bulk, leagueLog); id++) await gatherLaneScores(bulk, id);
    await bulk.step(releaseStrandedGames);
  }
  if (format < 3)
    for (let id = 1; id <= lastId(bulk, bookLog); id++) await bulk.step((draft) => holdFeesToWeeks(draft, id));
}

const lastId = (bulk: Bulk, { name }: { readonly name: string }): number => bulk.ids()[name] ?? 0;

async function reindex(bulk: Bulk, kind: LogKind<unknown, unknown>): Promise<void> {
  const last = lastId(bulk, kind);
  for (let first = 1; first <= last; first += LOGS_PER_STEP) {
    await bulk.step(async (draft) => {
      for (let id = first; id < first + LOGS_PER_STEP && id <= last; id++) {
        const log = await draft.getEvenIfBinned(kind, id);
        if (log) draft.reindex(kind, log);
      }
    });
  }
}
