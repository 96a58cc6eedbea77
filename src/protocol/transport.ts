import type { Problem } from "./schemas/problem.ts";

export interface ClientOptions {
  /** The server, such as `http://localhost:8000`. */
  readonly url: string;
  /** The desk's key or a lane's, where the server has one set. */
  readonly key?: string | undefined;
  /** How often a request is sent again after a network failure or a 502, 503 or 504. The default is 3. */
  readonly retries?: number | undefined;
  /** Gives the options that a write has unless its call says otherwise. `route` is such as `POST /lanes/1/balls`. */
  readonly eachWrite?: ((route: string) => WriteOptions) | undefined;
}

export interface WriteOptions {
  /** The `etag` that the writer last saw. If there has been a change since, the write is refused as `stale`. */
  readonly ifMatch?: string | undefined;
  /** By default each call makes its own, which its retries share. */
  readonly idempotencyKey?: string | undefined;
  /** Goes ahead with a write that would otherwise be refused as `unconfirmed`, since something is at stake. */
  readonly confirm?: boolean | undefined;
}

/** The server's refusal. A network failure is thrown as `fetch` throws it. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: string;
  /** Where the message speaks of the schema, the same for somebody who filled in a form. */
  readonly advice: string | undefined;
  /** What the columns of a refused table were taken to be. */
  readonly mapping: Problem["mapping"];

  constructor({
    status,
    code,
    detail,
    advice,
    mapping,
  }: Pick<Problem, "status" | "code" | "detail" | "advice" | "mapping">) {
    super(detail);
    this.status = status;
    this.code = code;
    this.advice = advice;
    this.mapping = mapping;
  }
}

export interface Transport {
  read<Reply>(path: string): Promise<Reply>;
  write<Reply>(
    method: string,
    path: string,
    body: object | undefined,
    options?: WriteOptions,
    patienceMs?: number,
  ): Promise<Reply>;
}

const PATIENCE_MS = 10_000;
/** A body that holds a whole season takes a while to send, check and store. */
const BYTES_PER_EXTRA_MS = 100;

function patienceFor({ body }: RequestInit): number {
  const bytes = body instanceof Blob ? body.size : String(body ?? "").length;
  return PATIENCE_MS + Math.floor(bytes / BYTES_PER_EXTRA_MS);
}

/** Made without `randomUUID`, which a page served over plain HTTP does not have. */
export const newIdempotencyKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

export function withQuery(path: string, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

export function transport({ url, key, retries = 3, eachWrite }: ClientOptions): Transport {
  const base = `${url.replace(/\/+$/, "")}/api/v1`;
  const credentials: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};

  async function send<Reply>(path: string, request: RequestInit, patienceMs = patienceFor(request)): Promise<Reply> {
    for (let attempt = 0; ; attempt++) {
      try {
        const signal = AbortSignal.timeout(patienceMs);
        return await replyOf(await fetch(base + path, { ...request, signal }));
      } catch (error) {
        if (attempt >= retries || (error instanceof ApiError && error.status < 502)) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, 2 ** attempt * (100 + 100 * Math.random())));
    }
  }

  return {
    read: (path) => send(path, { headers: credentials }),
    write(method, path, body, options, patienceMs) {
      const {
        ifMatch,
        confirm,
        idempotencyKey = newIdempotencyKey(),
      } = { ...eachWrite?.(`${method} ${path}`), ...options };
      const isFile = body instanceof Blob;
      const headers = {
        ...credentials,
        "idempotency-key": idempotencyKey,
        ...(ifMatch && { "if-match": ifMatch }),
        ...(confirm && { confirm: "true" }),
        ...(body && { "content-type": isFile ? "application/octet-stream" : "application/json" }),
      };
      return send(path, { method, headers, body: isFile ? body : body && JSON.stringify(body) }, patienceMs);
    },
  };
}

async function replyOf<Reply>(response: Response): Promise<Reply> {
  await replyOrRefusal(response);
  return (response.status === 204 ? undefined : await response.json()) as Reply;
}

/** Throws the refusal, if that is what the response is. */
export async function replyOrRefusal(response: Response): Promise<Response> {
  if (response.ok) return response;
  const problem = (await response.json().catch(() => ({}))) as Partial<Problem>;
  const { status } = response;
  throw new ApiError({
    status,
    code: problem.code ?? "unavailable",
    detail: problem.detail ?? `The server answered ${status}.`,
    advice: problem.advice,
    mapping: problem.mapping,
  });
}
