import type { FastifyRequest } from "fastify";

const LIFE_MS = 15 * 60_000;
/** A shorter Idempotency-Key could be guessed. The client's are random, and longer. */
const SHORTEST_PROOF = 16;

function nameOf({ ip, method, url, headers }: FastifyRequest): string | undefined {
  const proof = headers["idempotency-key"] ?? "";
  return proof.length < SHORTEST_PROOF ? undefined : `${ip} ${method} ${url} ${proof}`;
}

/**
 * Holds the desk's newest key for a while, in memory alone. If the reply that carried it is lost, the request is sent
 * again by somebody who cannot have that key yet, and who would be locked out of their own house.
 */
export class FreshKey {
  #held: { readonly request: string; readonly secret: string; readonly until: number } | undefined;

  /** Notes the key that a request has made, if it made one, and gives it back. */
  madeFor<Secret extends string | undefined>(request: FastifyRequest, secret: Secret): Secret {
    const name = nameOf(request);
    if (name && secret) this.#held = { request: name, secret, until: performance.now() + LIFE_MS };
    return secret;
  }

  /** The key, if this is a repeat of the request that made it. */
  owedTo(request: FastifyRequest): string | undefined {
    const held = this.#held;
    return held && held.until > performance.now() && held.request === nameOf(request) ? held.secret : undefined;
  }
}

declare module "fastify" {
  interface FastifyInstance {
    readonly freshKey: FreshKey;
  }
}
