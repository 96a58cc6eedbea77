import { hash, randomBytes } from "node:crypto";
import { unescape as unescaped } from "node:querystring";

const DIGESTS: Readonly<Record<string, string>> = { MD5: "md5", "SHA-256": "sha256" };

/** Answers a camera's demand for the user and password in its address, in the Digest way (RFC 7616) or the Basic. */
export class Login {
  /** The address without them, which is all that `fetch` takes. */
  readonly url: URL;
  readonly #user: string;
  readonly #password: string;
  #challenge: string | undefined;
  #uses = 0;

  constructor(address: string) {
    this.url = new URL(address);
    this.#user = unescaped(this.url.username);
    this.#password = unescaped(this.url.password);
    this.url.username = "";
    this.url.password = "";
  }

  async fetch(signal: AbortSignal): Promise<Response> {
    const first = await fetch(this.url, { signal, headers: this.#headers() });
    // Where a redirection leads is not told the password.
    if (first.status !== 401 || first.redirected || this.#user + this.#password === "") return first;
    await first.body?.cancel();
    this.#challenge = first.headers.get("www-authenticate") ?? "Basic";
    this.#uses = 0;
    return fetch(this.url, { signal, headers: this.#headers() });
  }

  #headers(): Record<string, string> {
    if (this.#challenge === undefined) return {};
    const [, digest] = /\bDigest\s+(.*)/i.exec(this.#challenge) ?? [];
    if (digest !== undefined) return { authorization: this.#digestFor(digest) };
    return { authorization: `Basic ${Buffer.from(`${this.#user}:${this.#password}`).toString("base64")}` };
  }

  #digestFor(challenge: string): string {
    const { realm = "", nonce = "", algorithm = "MD5", qop, opaque } = fieldsOf(challenge);
    const digestOf = (...parts: string[]): string => hash(DIGESTS[algorithm.toUpperCase()] ?? "md5", parts.join(":"));
    const uri = this.url.pathname + this.url.search;
    const [secret, request] = [digestOf(this.#user, realm, this.#password), digestOf("GET", uri)];
    const fields = [`username="${this.#user}"`, `realm="${realm}"`, `nonce="${nonce}"`, `uri="${uri}"`];
    if (opaque !== undefined) fields.push(`opaque="${opaque}"`);
    if (qop === undefined) fields.push(`response="${digestOf(secret, nonce, request)}"`);
    else {
      const [count, own] = [(++this.#uses).toString(16).padStart(8, "0"), randomBytes(8).toString("hex")];
      const response = digestOf(secret, nonce, count, own, "auth", request);
      fields.push("qop=auth", `nc=${count}`, `cnonce="${own}"`, `response="${response}"`);
    }
    return `Digest ${fields.join(", ")}, algorithm=${algorithm}`;
  }
}

/** Of several challenges in one header, the first is answered. */
function fieldsOf(challenge: string): Record<string, string | undefined> {
  const [first = ""] = challenge.split(/,\s*(?:Digest|Basic)\s/i);
  const pairs = [...first.matchAll(/(\w+)=(?:"([^"]*)"|([^\s,]*))/g)];
  return Object.fromEntries(pairs.map(([, name = "", quoted, bare]) => [name.toLowerCase(), quoted ?? bare]));
}
