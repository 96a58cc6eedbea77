import { keyRing } from "../../house/keys/keys.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import type { Source } from "../../house/ledger/log.ts";
import { storedSettings } from "../../house/settings/settings-log.ts";
import { hostFor, isLoopback } from "../addresses.ts";
import type { Options } from "../options.ts";
import type { SitePolicy } from "./site.ts";

/** A key is needed if one is given or stored, or if the server can be reached from other machines. */
export async function isKeyRequired(source: Source, options: Options): Promise<boolean> {
  if (options.key !== undefined || options.trustProxy || (await keyRing(source)).desk !== null) return true;
  return !isLoopback(hostFor(options, await storedSettings(source)));
}

export async function policyFor(ledger: Ledger, options: Options): Promise<SitePolicy> {
  const { key, open, trustProxy, cors, allowHosts } = options;
  return {
    keyRequired: await isKeyRequired(await ledger.read(), options),
    // Whoever gives a key means every write to need it.
    open: open && key === undefined,
    trustProxy,
    cors: cors.map((origin) => origin.toLowerCase().replace(/\/$/, "")),
    allowHosts: allowHosts.map((name) => name.toLowerCase()),
  };
}
