import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { MAX_WEBHOOKS } from "../../protocol/limits.ts";
import type { NewWebhook, Webhook, WebhookChange } from "../../protocol/schemas/events/webhooks.ts";
import { besideDatabase, readPrivateFile, writePrivateFile } from "../private-file.ts";
import { HttpError } from "../problems.ts";
import { Turns } from "../turns.ts";
import { newSecret } from "./post.ts";

const MOVED = "It was set up for a database in another place. Switch it on if this is the house, and not a copy.";

export interface Receiver extends Omit<Webhook, "deliveries" | "secret"> {
  readonly secret: string;
  /** Names its time since it was last switched on, so that nothing which waited before then is sent. */
  readonly spell: string;
  /** The Idempotency-Key of the request that made the secret, whose repeat must make no other. */
  readonly madeFor: string | undefined;
}

interface Stored {
  readonly database: string;
  readonly lastId: number;
  readonly receivers: readonly Receiver[];
}

/** One of the files that a database's webhooks have beside it. */
export function webhookFile(location: string, file: string): string {
  const { folder, name } = besideDatabase(location, "pinfall-webhooks");
  return join(folder, `${name}-${file}`);
}

/**
 * The webhooks that the owner has set up. A secret must be at hand to sign with, so it cannot be stored hashed, and a
 * copy of the house must not call the house's receivers. For both reasons they are in a file, and not in the database.
 */
export class Registry {
  readonly #database: string;
  readonly #path: string;
  readonly #edits = new Turns();

  constructor(location: string) {
    this.#database = location;
    this.#path = webhookFile(location, "receivers.json");
  }

  async all(): Promise<readonly Receiver[]> {
    return (await this.#read()).receivers;
  }

  async find(id: number): Promise<Receiver> {
    return among(await this.all(), id);
  }

  add({ url, events, lanes = null }: NewWebhook, madeFor: string | undefined): Promise<Receiver> {
    return this.#put(({ receivers, lastId }) => {
      const earlier = madeFor && receivers.find((receiver) => receiver.madeFor === madeFor);
      if (earlier && earlier.url === url) return earlier;
      if (receivers.length >= MAX_WEBHOOKS)
        throw new HttpError(409, "too-many-webhooks", `A house has at most ${MAX_WEBHOOKS} webhooks. Remove one.`);
      return { id: lastId + 1, url, events, lanes, secret: newSecret(), madeFor, ...switchedOn() };
    });
  }

  change(id: number, change: WebhookChange & { readonly whyOff?: string }): Promise<Receiver> {
    return this.#put(({ receivers }) => {
      const receiver = among(receivers, id);
      return { ...receiver, ...(change.isOn && !receiver.isOn && switchedOn()), ...change };
    });
  }

  replaceSecret(id: number, madeFor: string | undefined): Promise<Receiver> {
    return this.#put(({ receivers }) => {
      const receiver = among(receivers, id);
      return madeFor && receiver.madeFor === madeFor ? receiver : { ...receiver, secret: newSecret(), madeFor };
    });
  }

  async remove(id: number): Promise<void> {
    await this.#edit((stored) => {
      const gone = among(stored.receivers, id);
      return { ...stored, receivers: stored.receivers.filter((receiver) => receiver !== gone) };
    });
  }

  /** A whole folder may be copied, with this file in it. */
  async #read(): Promise<Stored> {
    const database = this.#database;
    const stored = (await readPrivateFile<Stored>(this.#path)) ?? { database, lastId: 0, receivers: [] };
    if (stored.database === database) return stored;
    const receivers = stored.receivers.map((one) => (one.isOn ? { ...one, isOn: false, whyOff: MOVED } : one));
    return { database, lastId: stored.lastId, receivers };
  }

  /** Stores a receiver, in the place of any with its id. */
  async #put(make: (stored: Stored) => Receiver): Promise<Receiver> {
    let id = 0;
    const { receivers } = await this.#edit((stored) => {
      const made = make(stored);
      id = made.id;
      const receivers = [...stored.receivers.filter((other) => other.id !== id), made].sort((a, b) => a.id - b.id);
      return { ...stored, lastId: Math.max(stored.lastId, id), receivers };
    });
    return among(receivers, id);
  }

  #edit(edited: (stored: Stored) => Stored): Promise<Stored> {
    return this.#edits.take(async () => {
      const stored = edited(await this.#read());
      await writePrivateFile(this.#path, stored).catch(({ code }: NodeJS.ErrnoException) => {
        throw new HttpError(409, "webhook-unsaved", `Webhooks cannot be saved in ${this.#path} (${code}).`);
      });
      return stored;
    });
  }
}

const switchedOn = (): Pick<Receiver, "isOn" | "whyOff" | "spell"> => ({
  isOn: true,
  whyOff: null,
  spell: randomUUID(),
});

function among(receivers: readonly Receiver[], id: number): Receiver {
  const found = receivers.find((receiver) => receiver.id === id);
  if (!found) throw new HttpError(404, "webhook-not-found", `There is no webhook ${id}.`);
  return found;
}
