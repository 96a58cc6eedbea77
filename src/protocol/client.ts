import { type Calls, callsOf } from "./calls.ts";
import * as table from "./operations/index.ts";
import { type ClientOptions, transport } from "./transport.ts";

type Groups = { readonly [Name in keyof typeof table]: Calls<(typeof table)[Name]> };

export interface Client extends Calls<typeof table.house>, Omit<Groups, "house"> {}

/**
 * A typed client for `/api/v1`, for Node and browsers. Every write carries an idempotency key, so its retries are safe.
 *
 * @example
 * const pinfall = createClient({ url: "http://localhost:8000" });
 * await pinfall.lanes.open(1, { players: [{ name: "Ann" }] });
 * const game = await pinfall.lanes.bowl(1, { pins: 7 });
 */
export function createClient(options: ClientOptions): Client {
  const http = transport(options);
  const entries = Object.entries(table).map(([name, group]) => [name, callsOf(group, http)]);
  const { house, ...groups } = Object.fromEntries(entries) as Groups;
  return { ...house, ...groups };
}
