import { keyRing, replaceDeskKey } from "../../house/keys/keys.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import type { Settings } from "../settings.ts";
import type { SitePolicy } from "./site.ts";

export const isLoopback = (address: string): boolean =>
  /^(?:localhost|(?:::ffff:)?127\.\d+\.\d+\.\d+|::1)$/i.test(address);

/** A key is needed if one is given or stored, or if the server can be reached from other machines. */
export async function policyFor(
  ledger: Ledger,
  { key, open, host, trustProxy, cors, allowHosts }: Settings,
): Promise<SitePolicy> {
  const stored = (await keyRing(await ledger.read())).desk !== null;
  const keyRequired = key !== undefined || stored || trustProxy || !isLoopback(host);
  return {
    keyRequired,
    // Whoever gives a key means every write to need it.
    open: open && key === undefined,
    trustProxy,
    cors: cors.map((origin) => origin.toLowerCase().replace(/\/$/, "")),
    allowHosts: allowHosts.map((name) => name.toLowerCase()),
  };
}

/** Makes the desk's key if there is none yet. Of servers that start together, only one does. */
export function ensureDeskKey(ledger: Ledger): Promise<string | undefined> {
  return ledger.write(async (draft) => ((await keyRing(draft)).desk ? undefined : replaceDeskKey(draft)));
}
