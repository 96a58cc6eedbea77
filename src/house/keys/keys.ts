import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import Type from "typebox";
import type {
  Competition,
  IssuedKey,
  IssuedOfficialKey,
  Key,
  NewKey,
  NewOfficialKey,
  OfficialKey,
} from "../../protocol/schemas/house.ts";
import type { StaffMember } from "../../protocol/schemas/staff.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, Id, OrNull, Shape, Text } from "../ledger/stored.ts";

const Digest = Type.String({ pattern: "^[0-9a-f]{64}$" });

export const KeyEvent = Type.Union([
  eventOf("desk-key-set", { digest: Digest }),
  eventOf("issued", { id: Id, lane: Id, label: OrNull(Text), issuedAt: Text, digest: Digest }),
  eventOf("issued-to-official", {
    id: Id,
    competition: Shape({ kind: Text, id: Id }),
    label: OrNull(Text),
    issuedAt: Text,
    digest: Digest,
  }),
  /** One of the staff is added, or has a new name or password. */
  eventOf("staff-set", { id: Id, name: Text, addedAt: Text, salt: Text, digest: Digest }),
  eventOf("revoked", { id: Id }),
  eventOf("suspended", { id: Id }),
  eventOf("resumed", { id: Id }),
]);
type KeyEvent = Type.Static<typeof KeyEvent>;

export interface KeyRing {
  readonly desk: Buffer | null;
  readonly lanes: readonly { readonly key: Key; readonly digest: Buffer }[];
  /** Each is for one competition. */
  readonly officials: readonly { readonly key: OfficialKey; readonly digest: Buffer }[];
  /** Those of competitions in the bin, which open nothing. */
  readonly suspended: KeyRing["officials"];
  /** The key of each is worked out from a password and this salt. */
  readonly staff: readonly { readonly key: StaffMember; readonly salt: string; readonly digest: Buffer }[];
}

const NO_KEYS: KeyRing = { desk: null, lanes: [], officials: [], suspended: [], staff: [] };

/** The house has one such log. */
export const keyLog: LogKind<KeyRing, KeyEvent> = {
  name: "keys",
  apply(ring = NO_KEYS, event) {
    if (event.type === "desk-key-set") return { ...ring, desk: Buffer.from(event.digest, "hex") };
    if (event.type === "revoked") return without(ring, event.id);
    if (event.type === "suspended" || event.type === "resumed") {
      const moved = [...ring.officials, ...ring.suspended].filter(({ key }) => key.id === event.id);
      const rest = without(ring, event.id);
      const to = event.type === "suspended" ? "suspended" : "officials";
      return { ...rest, [to]: [...rest[to], ...moved].sort((a, b) => a.key.id - b.key.id) };
    }
    if (event.type === "staff-set") {
      const { id, name, addedAt, salt } = event;
      const member = { key: { id, name, addedAt }, salt, digest: Buffer.from(event.digest, "hex") };
      return { ...ring, staff: [...without(ring, id).staff, member].sort((a, b) => a.key.id - b.key.id) };
    }
    const { id, label, issuedAt } = event;
    const digest = Buffer.from(event.digest, "hex");
    if (event.type === "issued")
      return { ...ring, lanes: [...ring.lanes, { key: { id, lane: event.lane, label, issuedAt }, digest }] };
    const key = { id, competition: event.competition as Competition, label, issuedAt };
    return { ...ring, officials: [...ring.officials, { key, digest }] };
  },
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

function without(ring: KeyRing, id: number): KeyRing {
  const isKept = ({ key }: { key: { id: number } }): boolean => key.id !== id;
  const { lanes, officials, suspended, staff } = ring;
  return {
    ...ring,
    lanes: lanes.filter(isKept),
    officials: officials.filter(isKept),
    suspended: suspended.filter(isKept),
    staff: staff.filter(isKept),
  };
}

/** A stored key is 192 random bits, or a password that has been through scrypt, so this hash need not be slow. */
export const digestOf = (secret: string): Buffer => hash("sha256", secret, "buffer");
export const sameDigest = (a: Buffer, b: Buffer | null): boolean => b !== null && timingSafeEqual(a, b);

const newSecret = (): string => `pf_${randomBytes(24).toString("base64url")}`;

export const keyRing = async (source: Source): Promise<KeyRing> => (await source.get(keyLog, 1))?.state ?? NO_KEYS;

async function record(draft: Draft, event: KeyEvent): Promise<void> {
  await draft.appendToOnly(keyLog, event);
}

/** Makes a key for the desk, in place of any before it, and returns the secret. */
export async function replaceDeskKey(draft: Draft): Promise<string> {
  const secret = newSecret();
  await record(draft, { type: "desk-key-set", digest: digestOf(secret).toString("hex") });
  return secret;
}

/** Makes the desk's key if there is none yet. Of servers that start together, only one does. */
export async function ensureDeskKey(draft: Draft): Promise<string | undefined> {
  return (await keyRing(draft)).desk ? undefined : replaceDeskKey(draft);
}

export async function issueLaneKey(draft: Draft, { lane, label }: NewKey): Promise<IssuedKey> {
  const secret = newSecret();
  const key = { id: draft.nextId("key"), lane, label: label ?? null, issuedAt: isoMoment(draft.now) };
  await record(draft, { type: "issued", ...key, digest: digestOf(secret).toString("hex") });
  return { ...key, secret };
}

export async function issueOfficialKey(
  draft: Draft,
  { competition, label }: NewOfficialKey,
): Promise<IssuedOfficialKey> {
  const secret = newSecret();
  const key = { id: draft.nextId("key"), competition, label: label ?? null, issuedAt: isoMoment(draft.now) };
  await record(draft, { type: "issued-to-official", ...key, digest: digestOf(secret).toString("hex") });
  return { ...key, secret };
}

export const isSameCompetition = (one: Competition | null, other: { kind: string; id: number }): boolean =>
  one?.kind === other.kind && one.id === other.id;

/** A competition's keys go to the bin with it, come back with it and are erased with it. This gives how many it has. */
export async function changeKeysOf(
  draft: Draft,
  competition: { kind: string; id: number },
  type: "suspended" | "resumed" | "revoked",
): Promise<number> {
  const { officials, suspended } = await keyRing(draft);
  const own = [...officials, ...suspended].filter(({ key }) => isSameCompetition(key.competition, competition));
  for (const { key } of own) await record(draft, { type, id: key.id });
  return own.length;
}

export async function revokeKey(draft: Draft, id: number): Promise<void> {
  const { lanes, officials } = await keyRing(draft);
  if (![...lanes, ...officials].some(({ key }) => key.id === id))
    throw new HouseError("key-not-found", `There is no key ${id}.`);
  await record(draft, { type: "revoked", id });
}
