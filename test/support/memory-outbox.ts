/** An outbox that outlasts a driver, and holds only what JSON can. */
export function memoryOutbox() {
  const kept = new Map();
  return {
    kept,
    load: async () => [...kept.values()].map((text) => JSON.parse(text)),
    add: async (unsent) => void kept.set(unsent.key, JSON.stringify(unsent)),
    remove: async (key) => void kept.delete(key),
  };
}
