import { randomBytes } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import type { FastifyRequest } from "fastify";
import { digestOf, replaceDeskKey, sameDigest } from "../../house/keys/keys.ts";
import { isLoopback } from "../addresses.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { checkHost, isForwarded } from "./site.ts";

const FILE = "Pinfall code.txt";
const LIFE_MINUTES = 15;

export function checkKeyIsStored({ key }: Context["options"]): void {
  if (key !== undefined)
    throw new HttpError(409, "key-given", "The key is PINFALL_KEY, which was set where Pinfall is started.");
}

/**
 * Replaces the owner's key. Sitting at the computer proves nothing, since the staff do that too. So it takes a code from
 * a file beside the database, and whoever can read that could as well run `pinfall key`.
 */
export class LostKey {
  readonly #context: Context;
  #awaited: { readonly digest: Buffer; readonly until: number } | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Changes nothing in the house, and returns where the code is. */
  async writeCode(request: FastifyRequest): Promise<string> {
    const file = this.#fileFor(request);
    const code = randomBytes(10).toString("hex");
    const text = `${code}\n\nThis code replaces the owner's key to Pinfall. It works once, for ${LIFE_MINUTES} minutes.\n`;
    await rm(file, { force: true });
    await writeFile(file, text, { mode: 0o600, flag: "wx" });
    this.#awaited = { digest: digestOf(code), until: performance.now() + LIFE_MINUTES * 60_000 };
    return file;
  }

  async replaceKey(request: FastifyRequest, code: string): Promise<string> {
    const file = this.#fileFor(request);
    const awaited = this.#awaited;
    if (!awaited || awaited.until < performance.now() || !sameDigest(digestOf(code.trim()), awaited.digest))
      throw new HttpError(403, "wrong-code", `This code is wrong, or more than ${LIFE_MINUTES} minutes old.`);
    this.#awaited = undefined;
    await rm(file, { force: true });
    return this.#context.ledger.write(replaceDeskKey);
  }

  #fileFor({ socket, headers }: FastifyRequest): string {
    const { options, policy, ledger } = this.#context;
    if (!isLoopback(socket.remoteAddress ?? "") || isForwarded(headers))
      throw new HttpError(403, "other-computer", "Do this on the computer that runs Pinfall, at localhost.");
    checkHost(policy, headers);
    if (!policy.keyRequired) throw new HttpError(409, "no-key-set", "This house has no key, so none is needed.");
    checkKeyIsStored(options);
    const { location } = ledger.store;
    if (!isAbsolute(location)) throw new HttpError(409, "no-data-folder", "With PostgreSQL, run `pinfall key`.");
    return join(dirname(location), FILE);
  }
}
