import type { Rules } from "../../bowling/index.ts";
import { ApiError, type Client, type ClientOptions, createClient, type House } from "../../protocol/index.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import { type Loaded, useQuery } from "../data/cache.ts";
import { DRAFTS, store, stored, storedNames } from "./storage.ts";

const KEY = "pinfall.key";

/** The key of a pairing link, where the browser would not store it. */
let keyInAddress: string | undefined;

export const storedKey = (): string | undefined => keyInAddress ?? stored<string>(KEY);

export const api = (retries = 2): Client => createClient({ url: location.origin, key: storedKey(), retries });

/** The client that a mutation hands to its work. */
export const writingApi = (eachWrite: ClientOptions["eachWrite"]): Client =>
  createClient({ url: location.origin, key: storedKey(), retries: 2, eachWrite });

/** For a request that the client cannot make. */
export function credentials(): Record<string, string> {
  const key = storedKey();
  return key ? { authorization: `Bearer ${key}` } : {};
}

/**
 * A pairing link has its key after the #, which a browser never sends. It is taken out of the address, and kept unless
 * this browser is the desk's. If the browser will not store it, it stays in the address, where a reload finds it.
 */
export async function takePairingKey(): Promise<void> {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
  if (!key) return;
  const isDesk = stored(KEY) !== undefined && (await readHouse()).role === "desk";
  if (isDesk || store(KEY, key)) dropKeyFromAddress();
  else keyInAddress = key;
}

function dropKeyFromAddress(): void {
  keyInAddress = undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** What was typed under a key is not left for the next person. */
function forgetKey(): void {
  if (keyInAddress) dropKeyFromAddress();
  for (const name of [KEY, ...storedNames(DRAFTS)]) store(name, undefined);
}

export async function signIn(key: string): Promise<void> {
  if (!/^[ -~]+$/.test(key)) throw new Error("That is not a key.");
  await createClient({ url: location.origin, key, retries: 0 }).house();
  if (!store(KEY, key)) throw new Error("This browser will not let the page remember the key.");
  if (keyInAddress) dropKeyFromAddress();
  location.reload();
}

/** Signs this browser in with the key that it has just had made. If it will not store it, the key lasts for this page. */
export function adoptKey(key: string): void {
  if (!store(KEY, key)) keyInAddress = key;
}

export function signOut(): void {
  forgetKey();
  location.reload();
}

/** The house, and what this device may do in it. */
export const useHouse = (): Loaded<House> => useQuery({ key: ["house"], read: readHouse });

/** What a form for something new begins with. */
export const useUsualRules = (): Rules => useHouse().value?.discipline ?? "tenpin";

/** A key that has been revoked is forgotten. */
async function readHouse(): Promise<House> {
  try {
    return await api().house();
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    forgetKey();
    return api().house();
  }
}

/** A link that works on another device, although this one may know the server as localhost. */
export function sharedUrl({ addresses }: House, path: string): string {
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return ((isLocal && addresses[0]) || location.origin) + path;
}

/** Whether this device may run a competition: it has the desk's key, or that competition's own. */
export function mayRun(house: House | undefined, { kind, id }: Competition): boolean {
  return house?.role === "desk" || (house?.competition?.kind === kind && house.competition.id === id);
}
