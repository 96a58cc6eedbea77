import { setImmediate as nextTurn } from "node:timers/promises";
import { dayOf } from "../../house/calendar.ts";
import { findLeague } from "../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../house/leagues/log/state.ts";
import type { Committed, Key } from "../../house/ledger/log.ts";
import { etagOf, type Version } from "../../house/ledger/log.ts";
import { JSON_TYPE, sendTagged } from "../etags.ts";
import { Turns } from "../turns.ts";
import type { Call, Handler } from "./handler.ts";

// Handlers of reads that are the same for everybody. Each reply is a projection, which is kept as its bytes.

/** The value, or its JSON. */
type Reply<Value> = NoInfer<Value> | Uint8Array | Promise<NoInfer<Value> | Uint8Array>;

/** A view that needs the date takes it from `today`, and so lasts all day. */
export function view<Given extends Call, Value>(
  workOut: (committed: Committed, call: Given, today: string) => Reply<Value>,
): Handler<Given, Value> {
  const jsonOf = publisher();
  return {
    async handle(ledger, call) {
      const committed = await ledger.read();
      const today = dayOf(committed.now());
      const json = await jsonOf(committed, call, today, (watched) => workOut(watched, call, today));
      call.reply.type(JSON_TYPE).send(json);
    },
  };
}

/** A view of the log that the path names. It is tagged with that log's version, so it must change with nothing else. */
export function taggedView<Given extends Call<"id">, Log extends Version, Value>(
  find: (committed: Committed, id: number) => Promise<Log>,
  workOut: (committed: Committed, log: Log, call: Given) => Reply<Value>,
  versionShown: (log: Log) => Version = (log) => log,
): Handler<Given, Value> {
  const jsonOf = publisher();
  return {
    async handle(ledger, call) {
      const committed = await ledger.read();
      const log = await find(committed, call.params.id);
      const version = versionShown(log);
      const json = await jsonOf(committed, call, version, (watched) => workOut(watched, log, call));
      sendTagged(call.reply, etagOf(version), json);
    },
  };
}

export const viewOfLeague = <Given extends Call<"id">, Value>(
  workOut: (committed: Committed, league: LeagueSnapshot, call: Given) => Reply<Value>,
): Handler<Given, Value> => taggedView<Given, LeagueSnapshot, Value>(findLeague, workOut);

/** A history, which names who made each change only to the readers whom `isTold` picks. Each kind of reader has its own view. */
export function historyView<Given extends Call, Value>(
  isTold: (call: Given) => boolean,
  workOut: (committed: Committed, call: Given, withAuthors: boolean) => Reply<Value>,
): Handler<Given, Value> {
  const jsonOf = publisher();
  return {
    async handle(ledger, call) {
      const withAuthors = isTold(call);
      const json = await jsonOf(await ledger.read(), call, withAuthors, (watched) =>
        workOut(watched, call, withAuthors),
      );
      if (withAuthors) call.reply.header("cache-control", "no-store");
      call.reply.type(JSON_TYPE).send(json);
    },
  };
}

export interface Download {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** A file that is the same for all who may read it, and so is made once however many ask. */
export function downloadView<Given extends Call>(
  workOut: (committed: Committed, call: Given, today: string) => Promise<Download>,
): Handler<Given, void> {
  return {
    async handle(ledger, call) {
      const committed = await ledger.read();
      const today = dayOf(committed.now());
      const { name, type, bytes } = await committed.project({
        name: `download ${call.request.routeOptions.url}`,
        keys: [JSON.stringify([call.params, call.query]), today],
        workOut: (watched: Committed) => workOut(watched, call, today),
        weigh: (file: Download) => file.bytes.length,
      });
      call.reply.headers({ "content-disposition": `attachment; filename="${name}"`, "cache-control": "no-store" });
      call.reply.type(type).send(bytes);
    },
  };
}

type Publisher = (
  committed: Committed,
  call: Call,
  key: Key,
  workOut: (committed: Committed) => unknown,
) => Promise<Uint8Array>;

/**
 * One operation's views are made one after another, each in a turn of its own. Otherwise a crowd in which every phone
 * asks for its own page would put all their work ahead of a ball, and in memory at once.
 */
function publisher(): Publisher {
  const turns = new Turns();
  return (committed, { request, params, query }, key, workOut) =>
    committed.project({
      name: `view ${request.routeOptions.url}`,
      keys: [JSON.stringify([params, query]), key],
      workOut: (watched: Committed) =>
        turns.take(async () => {
          await nextTurn();
          return bytesOf(await workOut(watched));
        }),
    });
}

/** Not as a Buffer, since a small one is a slice of a shared pool, and would keep all of that alive. */
const bytesOf = (value: unknown): Uint8Array =>
  value instanceof Uint8Array ? value : new TextEncoder().encode(JSON.stringify(value));
