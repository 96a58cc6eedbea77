import type { FastifyReply, FastifyRequest } from "fastify";
import { etagOf, type Snapshot } from "../house/ledger/log.ts";
import { HttpError } from "./problems.ts";

export const JSON_TYPE = "application/json; charset=utf-8";

/** A proxy that compresses a reply marks its tag as weak, though it names the same version. */
const names = (header: string, etag: string): boolean =>
  header.trim() === "*" || header.split(",").some((tag) => tag.trim().replace(/^W\//, "") === etag);

/** Refuses a write whose sender has not seen the latest version. */
export function checkIfMatch(request: FastifyRequest, current: Snapshot<unknown> | null): void {
  const header = request.headers["if-match"];
  if (header === undefined || (current && names(header, etagOf(current)))) return;
  throw new HttpError(412, "stale", "It has changed since you last saw it. Look again, and then resend.");
}

/** Sends one version of a log, or 304 to a reader who has it already. */
export function sendVersion<State>(
  reply: FastifyReply,
  snapshot: Snapshot<State>,
  json: (snapshot: Snapshot<State>) => string,
): void {
  const etag = etagOf(snapshot);
  const { headers, method } = reply.request;
  const seen = method === "GET" || method === "HEAD" ? headers["if-none-match"] : undefined;
  reply.header("etag", etag).header("cache-control", "no-cache");
  if (seen !== undefined && names(seen, etag)) reply.code(304).send();
  else reply.type(JSON_TYPE).send(json(snapshot));
}
