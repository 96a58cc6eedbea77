import type { OutboxStore, Unsent } from "../../lane/driver/outbox.ts";

const UNSENT = "unsent";

/** Keeps a lane's unsent balls in this browser. With their pictures, a long outage's would not fit in localStorage. */
export function browserOutbox(lane: number): OutboxStore {
  async function transact<Result>(work: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
    const database = await open(`pinfall.sightings.${lane}`);
    const transaction = database.transaction(UNSENT, "readwrite", { durability: "strict" });
    const request = work(transaction.objectStore(UNSENT));
    database.close();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
  return {
    load: () => transact<Unsent[]>((store) => store.getAll()),
    add: async (unsent) => void (await transact((store) => store.add(unsent))),
    async remove(key) {
      const place = await transact((store) => store.index("key").getKey(key));
      if (place !== undefined) await transact((store) => store.delete(place));
    },
  };
}

function open(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(UNSENT, { autoIncrement: true }).createIndex("key", "key");
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
