import type { FastifyRequest } from "fastify";
import type { Credential } from "../access/credential.ts";
import type { Identify } from "../access/gate.ts";
import { problemFor } from "../problems.ts";

/**
 * OpenLaneLink sends no key, and has one address for all its lanes. A password in that address arrives in the Basic way,
 * so the password is taken as the lanes' keys, with commas between them.
 */
export class AddressKeys {
  readonly #identify: Identify;
  /** Where each lane's key was last found. It is tried first, so that a revoked one is not a wrong guess at every ball. */
  readonly #places = new Map<number, number>();

  constructor(identify: Identify) {
    this.#identify = identify;
  }

  /** A key that has been revoked is passed over, since it must not lose the balls of the other lanes. */
  async credentialFor(lane: number, request: FastifyRequest): Promise<Credential> {
    const keys = keysIn(request);
    const first = this.#places.get(lane) ?? 0;
    let { credential } = request;
    let refusal: unknown;
    for (let step = 0; step < keys.length; step++) {
      const place = (first + step) % keys.length;
      try {
        credential = await this.#identify(keys[place], request.ip);
      } catch (error) {
        if (problemFor(error).status !== 401) throw error;
        refusal = error;
      }
      if (credential.lane !== lane) continue;
      this.#places.set(lane, place);
      return credential;
    }
    if (refusal) throw refusal;
    return credential;
  }
}

function keysIn({ headers }: FastifyRequest): string[] {
  const [, login] = /^Basic +(.+)$/i.exec(headers.authorization ?? "") ?? [];
  if (login === undefined) return [];
  const text = Buffer.from(login, "base64").toString();
  return text.slice(text.indexOf(":") + 1).split(",");
}
