import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { HttpError } from "../problems.ts";

export interface SitePolicy {
  readonly keyRequired: boolean;
  readonly open: boolean;
  readonly trustProxy: boolean;
  readonly cors: readonly string[];
  readonly allowHosts: readonly string[];
}

/** Keeps other sites' pages, running in a browser inside the house, from using the server. */
export function checkSite(policy: SitePolicy, headers: IncomingHttpHeaders, changesOrListens: boolean): void {
  if (!policy.keyRequired) checkDirect(policy, headers);
  const { origin } = headers;
  if (!changesOrListens || origin === undefined || policy.cors.includes(origin) || policy.cors.includes("*")) return;
  const host = (policy.trustProxy && headers["x-forwarded-host"]?.toString().split(",")[0]) || headers.host;
  if (!isOriginOf(origin, host?.trim() ?? ""))
    throw new HttpError(403, "foreign-origin", "A page of another site may not do this, unless --cors names it.");
}

function isOriginOf(origin: string, host: string): boolean {
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return URL.canParse(`${page.protocol}//${host}`) && new URL(`${page.protocol}//${host}`).host === page.host;
}

const LOCAL_HOST = /^(?:localhost|127\.0\.0\.1)(?::\d+)?$/;

/** Without a key, a name that someone else controls could be pointed at this machine, and a proxy could lead anywhere. */
function checkDirect({ open, allowHosts }: SitePolicy, headers: IncomingHttpHeaders): void {
  const { host = "localhost" } = headers;
  if (!LOCAL_HOST.test(host)) {
    const name = host
      .toLowerCase()
      .replace(/:\d+$/, "")
      .replace(/^\[|\]$|\.$/g, "");
    if (name !== "localhost" && isIP(name) === 0 && !allowHosts.includes(name)) {
      throw new HttpError(403, "foreign-host", "No key is set, so a host name must be named with --allow-host.");
    }
  }
  if (
    !open &&
    (headers.forwarded ??
      headers["x-forwarded-for"] ??
      headers["x-forwarded-host"] ??
      headers["x-forwarded-proto"] ??
      headers["x-real-ip"]) !== undefined
  ) {
    throw new HttpError(
      403,
      "forwarded",
      "No key is set, so a request through a proxy is refused. Start with --trust-proxy.",
    );
  }
}
