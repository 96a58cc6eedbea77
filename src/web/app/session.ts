import type { Rules } from "../../bowling/index.ts";
import { ApiError, type Client, type ClientOptions, createClient, type House } from "../../protocol/index.ts";
import { isOwner, worksCounter } from "../../protocol/roles.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import { transport } from "../../protocol/transport.ts";
import { type Loaded, useQuery } from "../data/cache.ts";
import { DRAFTS, store, stored, storedNames } from "./storage.ts";

/** Release 2 kept the key here. */
const OLD_KEY = "pinfall.key";
/** Who this browser was last signed in as. The key itself is in a cookie, which no script can read. */
const HOLDER = "pinfall.holder";

/** A key that is in no cookie, since the server was away or the browser takes none. It goes with each request. */
let looseKey: string | undefined;

export const keyInHand = (): string | undefined => looseKey;

export const api = (retries = 2): Client => createClient({ url: location.origin, key: looseKey, retries });

/** The client that a mutation hands to its work. */
export const writingApi = (eachWrite: ClientOptions["eachWrite"]): Client =>
  createClient({ url: location.origin, key: looseKey, retries: 2, eachWrite });

/** For a request that the client cannot make. */
export function credentials(): Record<string, string> {
  return looseKey ? { authorization: `Bearer ${looseKey}` } : {};
}

const session = transport({ url: location.origin, retries: 0 });

async function getCookie(way: "key" | "staff", proof: object): Promise<void> {
  await session.write("POST", `/session/${way}`, proof);
  const { role } = await session.read<House>("/house");
  if (role === "spectator") throw new Error("This browser refuses cookies, which signing in needs.");
  dropLooseKey();
}

/**
 * A pairing link has its key after the #, which a browser never sends. It is traded for a cookie and taken out of the
 * address, unless this browser works the counter. If that fails, it stays in the address, where a reload finds it.
 */
export async function takePairingKey(): Promise<void> {
  addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
  const linked = new URLSearchParams(location.hash.slice(1)).get("key");
  await trade(stored<string>(OLD_KEY));
  if (!linked) return;
  if (worksCounter(await readHouse().catch(() => undefined))) dropKeyFromAddress();
  else await trade(linked);
}

async function trade(key: string | undefined): Promise<void> {
  if (key === undefined) return;
  await getCookie("key", { key }).catch(() => {
    looseKey = key;
  });
}

function dropKeyFromAddress(): void {
  if (location.hash.startsWith("#key=")) history.replaceState(history.state, "", location.pathname + location.search);
}

function dropLooseKey(): void {
  looseKey = undefined;
  store(OLD_KEY, undefined);
  dropKeyFromAddress();
}

export async function signInWithKey(key: string): Promise<void> {
  await getCookie("key", { key });
  location.reload();
}

export async function signInAsStaff(name: string, password: string): Promise<void> {
  await getCookie("staff", { name, password });
  location.reload();
}

export async function changeOwnPassword(name: string, password: string, newPassword: string): Promise<void> {
  await session.write("POST", "/session/password", { name, password, newPassword });
  location.reload();
}

/** For an owner who is signed in. This browser stays so. */
export async function makeOwnersKey(): Promise<string> {
  const asOwner = transport({ url: location.origin, key: looseKey });
  const { newKey } = await asOwner.write<{ newKey: string }>("POST", "/session/owners-key", undefined);
  if (looseKey) looseKey = newKey;
  return newKey;
}

export async function signOut(): Promise<void> {
  await session.write("DELETE", "/session", undefined);
  dropLooseKey();
  noteHolder(null);
  location.reload();
}

/** Has the server write a code for replacing the owner's key, and gives the file's path. */
export async function askForCode(): Promise<string> {
  return (await session.write<{ file: string }>("POST", "/session/lost-key", undefined)).file;
}

export async function replaceOwnersKey(code: string): Promise<string> {
  return (await session.write<{ newKey: string }>("POST", "/session/new-key", { code })).newKey;
}

/** What one person typed is not left for the next. */
function noteHolder(holder: string | null): void {
  const last = stored<string>(HOLDER);
  if (last !== undefined && last !== holder) for (const name of storedNames(DRAFTS)) store(name, undefined);
  store(HOLDER, holder ?? undefined);
}

/** The house, and what this device may do in it. */
export const useHouse = (): Loaded<House> => useQuery({ key: ["house"], read: readHouse });

/** What a form for something new begins with. */
export const useUsualRules = (): Rules => useHouse().value?.discipline ?? "tenpin";

let zone: string | undefined;

/** Times are shown by the house's clocks, since a television or a traveller's laptop may be set to others. */
export const houseZone = (): string | undefined => zone;

async function readHouse(): Promise<House> {
  const house = await api().house().catch(againWithNoKey);
  zone = house.timeZone;
  noteHolder(house.signedInAs);
  return house;
}

/** A key that has been revoked is forgotten. If it was in the cookie, the refusal has cleared that. */
function againWithNoKey(error: unknown): Promise<House> {
  if (!(error instanceof ApiError && error.status === 401)) throw error;
  if (looseKey) dropLooseKey();
  return api().house();
}

/** A link that works on another device, although this one may know the server as localhost. */
export function sharedUrl({ addresses }: House, path: string): string {
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return ((isLocal && addresses[0]) || location.origin) + path;
}

/** Whether this device may run a competition: it has the desk's key, or that competition's own. */
export function mayRun(house: House | undefined, { kind, id }: Competition): boolean {
  return isOwner(house) || (house?.competition?.kind === kind && house.competition.id === id);
}
