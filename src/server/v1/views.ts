import { findLeague } from "../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../house/leagues/log/state.ts";
import type { Committed } from "../../house/ledger/ledger.ts";
import { etagOf, type Version } from "../../house/ledger/log.ts";
import { JSON_TYPE, sendTagged } from "../etags.ts";
import type { Call, Handler } from "./handler.ts";

// Handlers of reads that are the same for everybody. Each reply is a projection, which is kept as its bytes.

type Reply<Value> = NoInfer<Value> | Promise<NoInfer<Value>>;

export function view<Given extends Call, Value>(
  workOut: (committed: Committed, call: Given) => Reply<Value>,
): Handler<Given, Value> {
  return {
    async handle(ledger, call) {
      const json = await jsonOf(await ledger.read(), call, null, (committed) => workOut(committed, call));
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

function jsonOf(
  committed: Committed,
  { request, params, query }: Call,
  version: Version | null,
  workOut: (committed: Committed) => unknown,
): Promise<Uint8Array> {
  return committed.project({
    name: `view ${request.routeOptions.url}`,
    keys: [JSON.stringify([params, query]), version],
    // A small Buffer is a slice of a shared pool, and would keep all of that alive.
    workOut: async (watched: Committed) => new TextEncoder().encode(JSON.stringify(await workOut(watched))),
  });
}
