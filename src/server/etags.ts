import type { FastifyReply, FastifyRequest } from "fastify";
import { etagOf, type Snapshot, type Version } from "../house/ledger/log.ts";
import { HttpError } from "./problems.ts";

export const JSON_TYPE = "application/json; charset=utf-8";

/** A proxy that compresses a reply marks its tag as weak or adds the encoding, though it names the same version. */
const asIssued = (tag: string): string => tag.trim().replace(/^W\/|-(gzip|zstd|br|deflate)(?="$)/g, "");

/** A writer has seen a version whichever build showed it, so a ball that waited through an upgrade is not stale. */
const versionIn = (tag: string): string => asIssued(tag).replace(/~\w+(?="$)/, "");

const names = (header: string, etag: string, partOf: (tag: string) => string): boolean =>
  header.trim() === "*" || header.split(",").some((tag) => partOf(tag) === partOf(etag));

/** Refuses a write whose sender has not seen the latest version. */
export function checkIfMatch(request: FastifyRequest, ...current: (Version | null)[]): void {
  const header = request.headers["if-match"];
  if (header === undefined || current.some((version) => version && names(header, etagOf(version), versionIn))) return;
  throw new HttpError(412, "stale", "It has changed since you last saw it. Look again, and then resend.");
}

/** Sends JSON under its tag, or 304 to a reader who has it already. */
export function sendTagged(reply: FastifyReply, etag: string, json: string | Uint8Array): void {
  const { headers, method } = reply.request;
  const seen = method === "GET" || method === "HEAD" ? headers["if-none-match"] : undefined;
  reply.header("etag", etag).header("cache-control", "no-cache");
  if (seen !== undefined && names(seen, etag, asIssued)) reply.code(304).send();
  else reply.type(JSON_TYPE).send(json);
}

export async function sendVersion<State>(
  reply: FastifyReply,
  snapshot: Snapshot<State>,
  json: (snapshot: Snapshot<State>) => string | Promise<string | Uint8Array>,
): Promise<void> {
  sendTagged(reply, etagOf(snapshot), await json(snapshot));
}
