import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import Type from "typebox";
import type { IssuedKey, Key, NewKey } from "../../protocol/schemas/house.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, Id, OrNull, Text } from "../ledger/stored.ts";

const Digest = Type.String({ pattern: "^[0-9a-f]{64}$" });

export const KeyEvent = Type.Union([
  eventOf("desk-key-set", { digest: Digest }),
  eventOf("issued", { id: Id, lane: Id, label: OrNull(Text), issuedAt: Text, digest: Digest }),
  eventOf("revoked", { id: Id }),
]);
type KeyEvent = Type.Static<typeof KeyEvent>;

export interface KeyRing {
  readonly desk: Buffer | null;
  readonly lanes: readonly { readonly key: Key; readonly digest: Buffer }[];
}

const NO_KEYS: KeyRing = { desk: null, lanes: [] };

/** The house has one such log. */
export const keyLog: LogKind<KeyRing, KeyEvent> = {
  name: "keys",
  apply(ring = NO_KEYS, event) {
    if (event.type === "desk-key-set") return { ...ring, desk: Buffer.from(event.digest, "hex") };
    if (event.type === "revoked") return { ...ring, lanes: ring.lanes.filter(({ key }) => key.id !== event.id) };
    const { id, lane, label, issuedAt, digest } = event;
    return {
      ...ring,
      lanes: [...ring.lanes, { key: { id, lane, label, issuedAt }, digest: Buffer.from(digest, "hex") }],
    };
  },
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

/** Only keys that we made are stored, and 192 random bits need no slow hash. */
export const digestOf = (secret: string): Buffer => hash("sha256", secret, "buffer");
export const sameDigest = (a: Buffer, b: Buffer | null): boolean => b !== null && timingSafeEqual(a, b);

const newSecret = (): string => `pf_${randomBytes(24).toString("base64url")}`;

export const keyRing = async (source: Source): Promise<KeyRing> => (await source.get(keyLog, 1))?.state ?? NO_KEYS;

async function record(draft: Draft, event: KeyEvent): Promise<void> {
  const log = await draft.get(keyLog, 1);
  if (log) draft.append(keyLog, log, event);
  else draft.create(keyLog, event);
}

/** Makes a key for the desk, in place of any before it, and returns the secret. */
export async function replaceDeskKey(draft: Draft): Promise<string> {
  const secret = newSecret();
  await record(draft, { type: "desk-key-set", digest: digestOf(secret).toString("hex") });
  return secret;
}

export async function issueLaneKey(draft: Draft, { lane, label }: NewKey): Promise<IssuedKey> {
  const secret = newSecret();
  const key = { id: draft.nextId("key"), lane, label: label ?? null, issuedAt: isoMoment(draft.now) };
  await record(draft, { type: "issued", ...key, digest: digestOf(secret).toString("hex") });
  return { ...key, secret };
}

export async function revokeLaneKey(draft: Draft, id: number): Promise<void> {
  if (!(await keyRing(draft)).lanes.some(({ key }) => key.id === id))
    throw new HouseError("key-not-found", `There is no key ${id}.`);
  await record(draft, { type: "revoked", id });
}
