import { LRUCache } from "lru-cache";
import { etagOf, type Version } from "./log.ts";

const CAPACITY_IN_BYTES = 32 * 1024 * 1024;

/** A view of one version of a log. */
export interface Published {
  readonly etag: string;
  readonly json: Buffer;
}

/** Works a view out once for all its readers, and keeps it until its log changes. */
export class Views {
  readonly #working = new Map<string, Promise<Published>>();
  readonly #latest = new LRUCache<string, Published>({
    max: 10_000,
    maxSize: CAPACITY_IN_BYTES,
    sizeCalculation: ({ json }, name) => json.length + name.length,
  });

  /** `name` tells this view from every other, of any log. */
  async read(name: string, version: Version, workOut: () => Promise<unknown>): Promise<Published> {
    const etag = etagOf(version);
    const latest = this.#latest.get(name);
    if (latest?.etag === etag) return latest;

    const job = `${name} ${etag}`;
    const publish = (view: unknown): Published => ({ etag, json: Buffer.from(JSON.stringify(view)) });
    const working = this.#working.get(job) ?? workOut().then(publish);
    this.#working.set(job, working);
    try {
      const published = await working;
      this.#latest.set(name, published);
      return published;
    } finally {
      this.#working.delete(job);
    }
  }
}
