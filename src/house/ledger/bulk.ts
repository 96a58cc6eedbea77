import { type Changes, NO_CHANGES, type Reader, type Store } from "../../store/store.ts";
import { Clock } from "../clock.ts";
import { Pacer } from "../pacer.ts";
import { Cache } from "./cache.ts";
import { commitAfter, headOf, idsAt, readingAt } from "./commits.ts";
import { Draft, type Ids } from "./draft.ts";

export interface Bulk {
  readonly reader: Reader;
  /** Runs a command and writes its changes, to be committed with all the others or not at all. */
  step<T>(command: (draft: Draft) => T | Promise<T>): Promise<T>;
  /** Drops all that is stored, and writes these in its place. */
  replaceAll(contents: AsyncIterable<Changes>): Promise<void>;
  /** The last id given out in each sequence so far. */
  ids(): Ids;
  /** Whether the house had never held anything but its keys, its settings and its televisions. */
  readonly wasEmpty: boolean;
}

const OF_SETTING_UP = ["keys", "key", "settings", "screens", "screen"];

/** One transaction too large to hold in memory, such as an import. Nothing else in the process may use the store meanwhile. */
export function inBulk<T>(store: Store, work: (bulk: Bulk) => Promise<T>): Promise<T> {
  return store.transact(async (transaction) => {
    const head = await headOf(transaction);
    const cache = new Cache(transaction);
    const clock = new Clock().resume(readingAt(head));
    let ids = idsAt(head);
    const result = await work({
      reader: transaction,
      ids: () => ids,
      wasEmpty: Object.keys(ids).every((sequence) => OF_SETTING_UP.includes(sequence)),
      async replaceAll(contents) {
        const pacer = new Pacer();
        await transaction.clear();
        for await (const changes of contents) {
          await transaction.write(changes);
          await pacer.letOthersRun();
        }
        cache.forget(null);
      },
      async step(command) {
        const draft = new Draft(cache, ids, clock.now());
        const result = await draft.attempt(command);
        await transaction.write(draft.changes());
        cache.adopt(draft);
        ids = draft.ids;
        return result;
      },
    });
    await transaction.write(NO_CHANGES, commitAfter(head, null, ids));
    return result;
  });
}
