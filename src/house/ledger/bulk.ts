import { NO_CHANGES, type Reader, type Store } from "../../store/store.ts";
import { commitAfter, idsAt, latestOf } from "./commits.ts";
import { Draft, type Ids } from "./draft.ts";
import { fold, type Source } from "./log.ts";

export interface Bulk {
  readonly reader: Reader;
  /** Runs a command and writes its changes, to be committed with all the others or not at all. */
  step(command: (draft: Draft) => void | Promise<void>): Promise<void>;
  /** Whether the house had never held anything. */
  readonly wasEmpty: boolean;
}

/** One transaction too large to hold in memory, such as an import. Nothing else in the process may use the store meanwhile. */
export function inBulk<T>(store: Store, work: (bulk: Bulk) => Promise<T>): Promise<T> {
  return store.transact(async (transaction) => {
    const head = latestOf(await transaction.commitsFrom(Number.MAX_SAFE_INTEGER));
    const source: Source = {
      get: async (kind, id) => fold(kind, await transaction.entries(kind.name, [id])).get(id) ?? null,
      holder: (claim) => transaction.holder(claim),
    };
    let ids: Ids = idsAt(head);
    const result = await work({
      reader: transaction,
      wasEmpty: Object.keys(ids).every((sequence) => sequence === "keys" || sequence === "key"),
      async step(command) {
        const draft = new Draft(source, ids, Date.now());
        await command(draft);
        await transaction.write(draft.changes());
        ids = draft.ids;
      },
    });
    await transaction.write(NO_CHANGES, commitAfter(head, null, ids));
    return result;
  });
}
