import { createHmac, randomBytes } from "node:crypto";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";

// Signatures and the meaning of each status follow Standard Webhooks 1.0.

const SECRET_PREFIX = "whsec_";
const PATIENCE_SECONDS = 15;
const MOST_REPLY_BYTES = 16 * 1024;

export interface Failure {
  /** In the owner's words. It quotes neither the address nor the reply, since either may hold a secret. */
  readonly reason: string;
  /** The receiver wants no more events. */
  readonly isGone?: boolean;
  /** The receiver asked for a pause of this long. */
  readonly retryAfterMs?: number;
}

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString("base64");

function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

/** One attempt, which gives null if the event arrived. It is not `fetch`, which refuses some ports that gadgets use. */
export function post(
  { url, secret }: { readonly url: string; readonly secret: string },
  event: { readonly id: string },
  signal?: AbortSignal,
): Promise<Failure | null> {
  const address = new URL(url);
  const body = JSON.stringify(event);
  const headers = {
    "content-type": "application/json",
    "user-agent": "Pinfall",
    ...signedHeaders(secret, event.id, body),
  };
  const transport = address.protocol === "https:" ? https : http;
  return new Promise((resolve) => {
    let answer: IncomingMessage | undefined;
    let trouble = "ECONNRESET";
    const request = transport.request(address, { method: "POST", headers, agent: false, signal });
    const timer = setTimeout(
      () => request.destroy(Object.assign(new Error(), { code: "ETIMEDOUT" })),
      PATIENCE_SECONDS * 1000,
    );
    request.on("response", (response) => {
      answer = response;
      discard(response);
    });
    request.on("error", ({ code = trouble }: NodeJS.ErrnoException) => {
      trouble = code;
    });
    request.on("close", () => {
      clearTimeout(timer);
      resolve(answer ? failureIn(answer) : { reason: reasonFor(trouble) });
    });
    request.end(body);
  });
}

/** A short reply is let finish, so that its sender sees no broken connection. */
function discard(response: IncomingMessage): void {
  let bytes = 0;
  response.on("data", ({ length }: Buffer) => {
    bytes += length;
    if (bytes > MOST_REPLY_BYTES) response.destroy();
  });
}

function failureIn({ statusCode: status = 0, headers }: IncomingMessage): Failure | null {
  if (status >= 200 && status < 300) return null;
  const retryAfterMs = Number(headers["retry-after"]) * 1000 || 0;
  return { reason: `The receiver answered ${status}. ${meaningOf(status)}`, isGone: status === 410, retryAfterMs };
}

function meaningOf(status: number): string {
  if (status < 400) return "It points to another address, which is not followed. Give the final one.";
  if (status === 401 || status === 403) return "It refused the event. Check that it has the present secret.";
  if (status === 404 || status === 405) return "It takes no events at this address. Check the address.";
  if (status === 410) return "It wants no more events.";
  if (status === 429) return "It is too busy.";
  return status < 500 ? "It did not accept the event." : "It has a fault of its own.";
}

function reasonFor(code: string): string {
  if (code === "ECONNREFUSED") return "Nothing is listening at this address. Check that the program is running.";
  if (code === "ETIMEDOUT") return `The receiver did not answer within ${PATIENCE_SECONDS} seconds.`;
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "No device of this name was found. Check the address.";
  if (code.endsWith("UNREACH")) return "The device cannot be reached. Check that it is switched on.";
  if (code === "ECONNRESET" || code === "EPIPE") return "The receiver hung up without an answer.";
  if (/CERT|SIGNATURE/.test(code)) return "The receiver's certificate is not trusted, or is for another name.";
  if (/^(EPROTO|HPE_|ERR_SSL)/.test(code)) return "The answer made no sense. Check the port, and http or https.";
  return `The event could not be sent (${code}).`;
}
