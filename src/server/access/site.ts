import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { HttpError } from "../problems.ts";

export interface SitePolicy {
  /** It comes to be so while the server runs, once a key is made or other devices are let in. */
  keyRequired: boolean;
  /** The classic routes need no key, for the games that they made. */
  readonly open: boolean;
  readonly trustProxy: boolean;
  readonly cors: readonly string[];
  readonly allowHosts: readonly string[];
}

/** Keeps other sites' pages, running in a browser inside the house, from using the server. */
export function checkSite(
  policy: SitePolicy,
  headers: IncomingHttpHeaders,
  changesOrListens: boolean,
  isOpenRoute = false,
): void {
  if (!policy.keyRequired) checkHost(policy, headers);
  if (!policy.keyRequired && !isOpenRoute) checkDirect(headers);
  const { origin } = headers;
  if (!changesOrListens || origin === undefined || policy.cors.includes(origin) || policy.cors.includes("*")) return;
  if (!isOwnOrigin(policy, headers))
    throw new HttpError(403, "foreign-origin", "A page of another site may not do this, unless --cors names it.");
}

/** Whether no other site's page made this request, not even one that --cors names or that shares the host's name. */
export function isFromOwnPage(policy: SitePolicy, headers: IncomingHttpHeaders): boolean {
  const site = headers["sec-fetch-site"] ?? "none";
  return (site === "none" || site === "same-origin") && isOwnOrigin(policy, headers);
}

function isOwnOrigin({ trustProxy }: SitePolicy, headers: IncomingHttpHeaders): boolean {
  const host = (trustProxy && headers["x-forwarded-host"]?.toString().split(",")[0]) || headers.host;
  return headers.origin === undefined || isOriginOf(headers.origin, host?.trim() ?? "");
}

function isOriginOf(origin: string, host: string): boolean {
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return URL.canParse(`${page.protocol}//${host}`) && new URL(`${page.protocol}//${host}`).host === page.host;
}

const LOCAL_HOST = /^(?:localhost|127\.0\.0\.1)(?::\d+)?$/;

/** Without a key, a name that someone else controls could be pointed at this machine. */
export function checkHost({ allowHosts }: SitePolicy, { host = "localhost" }: IncomingHttpHeaders): void {
  if (LOCAL_HOST.test(host)) return;
  const name = host
    .toLowerCase()
    .replace(/:\d+$/, "")
    .replace(/^\[|\]$|\.$/g, "");
  if (name !== "localhost" && isIP(name) === 0 && !allowHosts.includes(name))
    throw new HttpError(403, "foreign-host", "Without a key, a host name must be named with --allow-host.");
}

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

export const isForwarded = (headers: IncomingHttpHeaders): boolean =>
  PROXY_HEADERS.some((name) => headers[name] !== undefined);

/** Without a key, a proxy could lead anywhere. */
function checkDirect(headers: IncomingHttpHeaders): void {
  const advice = "No key is set, so a request through a proxy is refused. Start with --trust-proxy.";
  if (isForwarded(headers)) throw new HttpError(403, "forwarded", advice);
}
