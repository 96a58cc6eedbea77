import { hash } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { keepingBills } from "../house/bills/follow-lanes.ts";
import { foldInSlices } from "../house/ledger/cache.ts";
import type { Draft } from "../house/ledger/draft.ts";
import { type Ledger, madeBy } from "../house/ledger/ledger.ts";
import type { LogKind, Snapshot } from "../house/ledger/log.ts";
import type { Problem } from "../protocol/schemas/problem.ts";
import { sendVersion } from "./etags.ts";
import { errorFor, HttpError, problemFor } from "./problems.ts";

const RECEIPT_LIFE_MS = 24 * 60 * 60 * 1000;
const MAX_KEY_LENGTH = 255;

/** How a write's result is sent, and how it is kept so that a repeat of the write gets the same reply. */
export interface Answer<Result> {
  send(reply: FastifyReply, result: Result): void | Promise<void>;
  keep(result: Result): unknown;
  /** `asked` is the repeat's body, which is the same as the first one's. */
  recall(kept: unknown, ledger: Ledger, asked: unknown): Result | Promise<Result>;
}

export function asValue<Result>(): Answer<Result> {
  return {
    send: (reply, result) => void reply.send(result),
    keep: (result) => result,
    recall: (kept) => kept as Result,
  };
}

/** A version of a log is kept as its number: the log can show it again, and a deleted game leaves nothing behind. */
export function asVersion<State, Event>(
  kind: LogKind<State, Event>,
  json: (snapshot: Snapshot<State>) => string | Promise<string>,
): Answer<Snapshot<State>> {
  return {
    send: (reply, snapshot) => sendVersion(reply, snapshot, json),
    keep: ({ id, version }) => [id, version],
    async recall(kept, ledger) {
      const [id, version] = kept as [number, number];
      const snapshot = await logAsItWas(ledger, kind, id, version);
      if (!snapshot)
        throw new HttpError(
          410,
          `${kind.name}-deleted`,
          `This was done, but ${kind.name} ${id} has been deleted since.`,
        );
      return snapshot;
    },
  };
}

/** Null if it has been deleted since. */
export async function logAsItWas<State, Event>(
  ledger: Ledger,
  kind: LogKind<State, Event>,
  id: number,
  version: number,
): Promise<Snapshot<State> | null> {
  const committed = await ledger.read();
  const entries = (await committed.get(kind, id)) ? await committed.entries(kind, id) : [];
  return foldInSlices(kind, entries.slice(0, version));
}

export interface Write<Result> {
  readonly answer: Answer<Result>;
  /** What the request asks for. The same idempotency key with anything else is refused. */
  readonly asked: unknown;
  command(draft: Draft): Result | Promise<Result>;
}

type Outcome<Result> = { readonly result: Result } | { readonly kept?: unknown; readonly refusal?: Problem };

/** Commits a write and answers it. With an Idempotency-Key, its outcome is committed with it, and a repeat gets that. */
export async function write<Result>(
  ledger: Ledger,
  reply: FastifyReply,
  { answer, asked, command: unguarded }: Write<Result>,
): Promise<void> {
  const guarded = isConfirmed(reply.request) ? unguarded : withNothingAtStake(unguarded);
  const command = madeBy(reply.request.credential.author, keepingBills(guarded));
  const key = receiptKey(reply.request);
  if (key === undefined) return answer.send(reply, await ledger.write(command));

  const isRaw = Buffer.isBuffer(asked) || typeof asked === "string";
  const request = hash("sha256", isRaw ? asked : JSON.stringify(asked ?? null), "base64url");
  const outcome = await ledger.write<Outcome<Result>>(async (draft, earlier) => {
    if (earlier?.request === request) return JSON.parse(earlier.reply) as Outcome<Result>;
    if (earlier && earlier.expires > draft.now)
      throw new HttpError(422, "idempotency-key-reused", "This Idempotency-Key was first sent with another body.");
    const first = await draft.attempt(command).then((result) => ({ result }), asRefusal);
    const kept = "result" in first ? { kept: answer.keep(first.result) } : first;
    draft.receipts.set(key, { key, request, reply: JSON.stringify(kept), expires: draft.now + RECEIPT_LIFE_MS });
    return first;
  }, key);

  if ("result" in outcome) return answer.send(reply, outcome.result);
  const { refusal, kept } = outcome;
  if (refusal) throw errorFor(refusal);
  return answer.send(reply, await answer.recall(kept, ledger, asked));
}

function withNothingAtStake<Result>(command: Write<Result>["command"]): Write<Result>["command"] {
  return async (draft) => {
    const result = await command(draft);
    if (draft.atStake.size === 0) return result;
    throw unconfirmed([...draft.atStake].join(" "));
  };
}

export const isConfirmed = ({ headers }: FastifyRequest): boolean => headers.confirm === "true";

export const unconfirmed = (advice: string): HttpError =>
  new HttpError(409, "unconfirmed", `${advice} To go ahead, send it again with Confirm: true.`, { advice });

const LEAVE_THE_KEY_FREE = ["invalid-json", "invalid-request", "unconfirmed"];

/**
 * A refusal is an outcome too: resent later, the same ball might be legal in another frame. A malformed request never
 * will be, so it leaves its key free. So does one that only awaits its confirmation.
 */
function asRefusal(error: unknown): { refusal: Problem } {
  const refusal = problemFor(error);
  if (refusal.status >= 500 || LEAVE_THE_KEY_FREE.includes(refusal.code)) throw error;
  return { refusal };
}

function receiptKey({ headers, credential, method, url }: FastifyRequest): string | undefined {
  const key = headers["idempotency-key"];
  if (key === undefined) return undefined;
  if (key.length === 0 || key.length > MAX_KEY_LENGTH) {
    throw new HttpError(400, "invalid-request", `An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  return hash("sha256", `${credential.name} ${method} ${url.replace(/\/?(\?.*)?$/, "")} ${key}`, "base64url").slice(
    0,
    24,
  );
}
