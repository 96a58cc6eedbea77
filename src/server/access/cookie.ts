import type { IncomingHttpHeaders } from "node:http";
import type { FastifyReply } from "fastify";
import { isForwarded, isFromOwnPage, type SitePolicy } from "./site.ts";

// A browser keeps its key in a cookie that no script can read. Safari clears what scripts have stored after a week
// without a visit, and leaves such a cookie alone.

const DAY_S = 24 * 60 * 60;
/** No browser keeps one for longer. */
const LIFE_DAYS = 400;
/** Renewed with every reply, it could be put back by one that was under way while its holder signed out. */
const RENEWED_AFTER_DAYS = 30;

const today = (): number => Math.floor(Date.now() / 1000 / DAY_S);

/** A host's ports share their cookies, and two houses may run on one computer. */
function cookieName(headers: IncomingHttpHeaders): string {
  const [, port] = /:(\d+)$/.exec(headers.host ?? "") ?? [];
  return port === undefined || isForwarded(headers) ? "pinfall" : `pinfall-${port}`;
}

export interface KeptKey {
  readonly secret: string;
  readonly isAgeing: boolean;
}

/** A browser sends it unasked, so it counts only from Pinfall's own pages. */
export function keyInCookie(policy: SitePolicy, headers: IncomingHttpHeaders): KeptKey | undefined {
  if (headers.cookie === undefined || !isFromOwnPage(policy, headers)) return undefined;
  const [, day, key] = new RegExp(`(?:^|; *)${cookieName(headers)}=(\\d+)\\.([\\w-]+)`).exec(headers.cookie) ?? [];
  if (key === undefined) return undefined;
  return { secret: Buffer.from(key, "base64url").toString(), isAgeing: today() - Number(day) > RENEWED_AFTER_DAYS };
}

export function keepSignedIn(reply: FastifyReply, secret: string): void {
  setCookie(reply, `${today()}.${Buffer.from(secret).toString("base64url")}`, LIFE_DAYS);
}

export const signOut = (reply: FastifyReply): void => setCookie(reply, "", 0);

function setCookie(reply: FastifyReply, value: string, days: number): void {
  const { headers, protocol } = reply.request;
  const attributes = `Max-Age=${days * DAY_S}; Path=/api/v1; HttpOnly; SameSite=Strict${protocol === "https" ? "; Secure" : ""}`;
  reply.header("set-cookie", `${cookieName(headers)}=${value}; ${attributes}`);
}
