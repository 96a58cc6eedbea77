import type { FastifyReply, FastifyRequest } from "fastify";
import { etagOf, type Version } from "../../house/ledger/log.ts";

const MINIMAL = /(?:^|,)\s*return\s*=\s*"?minimal"?\s*(?:$|[,;])/i;

/** Whether a write asks, as in RFC 7240, to be told only that it was done. */
export function prefersMinimal({ method, headers }: FastifyRequest): boolean {
  return method !== "GET" && method !== "HEAD" && headers.prefer !== undefined && MINIMAL.test(String(headers.prefer));
}

/** Says where the version can be read, in place of showing it. */
export function sendMinimal(reply: FastifyReply, location: string, version: Version): void {
  reply.headers({ etag: etagOf(version), location, "preference-applied": "return=minimal" }).send();
}
