import type { FastifyReply, FastifyRequest } from "fastify";
import type { Draft } from "../../house/ledger/draft.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import type { Committed } from "../../house/ledger/log.ts";
import type { BodyOf, Operation, ParamNames, QueryOf, ReplyOf } from "../../protocol/operation.ts";
import type * as table from "../../protocol/operations/index.ts";
import { JSON_TYPE } from "../etags.ts";
import { type Answer, asValue, write as commitAndAnswer } from "../writes.ts";

/** A request whose path has these parameters. */
export interface Addressed<Param extends string> {
  readonly params: Readonly<Record<Param, number>>;
  readonly request: FastifyRequest;
}

/** A request that has passed its operation's checks. */
export interface Call<Param extends string = never, Query = unknown, Body = unknown> extends Addressed<Param> {
  readonly query: Query;
  readonly body: Body;
  readonly reply: FastifyReply;
}

type CallTo<Op> = Op extends Operation
  ? Call<
      ParamNames<Op["route"]>[number],
      QueryOf<Op>,
      Op extends { upload: true } | { largeBody: number } ? unknown : BodyOf<Op>
    >
  : never;

/** Tells the compiler what a caller will receive. It is never set. */
interface Sends<Reply> {
  readonly sends?: () => Reply;
}

export interface Handler<Given, Reply> extends Sends<Reply> {
  readonly handle: (ledger: Ledger, call: Given) => Promise<void>;
}

export type Table = typeof table;

/** A handler for each operation of a group. */
export type Handlers<Name extends keyof Table> = {
  readonly [Key in keyof Table[Name]]: Handler<CallTo<Table[Name][Key]>, ReplyOf<Table[Name][Key]>>;
};

/** Sends a result that is not itself the reply, or that needs headers. */
export interface Sender<Result, Reply> extends Pick<Answer<Result>, "send">, Sends<Reply> {}

/** A sender for writes, which can also answer a repeat. */
export interface WriteSender<Result, Reply> extends Answer<Result>, Sends<Reply> {}

/** For a reply that has its own `etag`, which goes in the header too. */
export const asTagged = <Reply extends { readonly etag: string }>(): WriteSender<Reply, Reply> => ({
  ...asValue(),
  send: (reply, version) => void reply.header("etag", version.etag).send(version),
});

type Work<From, Given, Result> = (from: From, call: Given) => NoInfer<Result> | Promise<NoInfer<Result>>;

/** Answers with what `look` returns. */
export function read<Given extends Call, Reply>(look: Work<Committed, Given, Reply>): Handler<Given, Reply> {
  return readAs<Given, Reply, Reply>(asValue(), look);
}

/** The same for personal details, which no browser or proxy may keep. */
export function readPrivately<Given extends Call, Reply>(look: Work<Committed, Given, Reply>): Handler<Given, Reply> {
  const send = (reply: FastifyReply, value: Reply): void => void reply.header("cache-control", "no-store").send(value);
  return readAs<Given, Reply, Reply>({ send }, look);
}

/** Answers with JSON that has been written in slices or on another thread. */
export function readJson<Given extends Call, Reply>(look: Work<Committed, Given, Uint8Array>): Handler<Given, Reply> {
  return readAs<Given, Uint8Array, Reply>({ send: (reply, json) => void reply.type(JSON_TYPE).send(json) }, look);
}

export function readAs<Given extends Call, Result, Reply>(
  sender: Sender<Result, Reply>,
  look: Work<Committed, Given, Result>,
): Handler<Given, Reply> {
  return { handle: async (ledger, call) => sender.send(call.reply, await look(await ledger.read(), call)) };
}

/** Commits what `command` does, and answers with what it returns. */
export function write<Given extends Call, Reply>(command: Work<Draft, Given, Reply>): Handler<Given, Reply> {
  return writeAs<Given, Reply, Reply>(asValue(), command);
}

export function writeAs<Given extends Call, Result, Reply>(
  answer: WriteSender<Result, Reply>,
  command: Work<Draft, Given, Result>,
): Handler<Given, Reply> {
  return {
    handle: (ledger, call) =>
      commitAndAnswer(ledger, call.reply, { answer, asked: call.body, command: (draft) => command(draft, call) }),
  };
}
