import { randomBytes, scrypt } from "node:crypto";
import type { StaffMember } from "../../protocol/schemas/staff.ts";
import { isSameName } from "../../tournament/rules.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { digestOf, type KeyRing, keyLog, keyRing } from "./keys.ts";

// A password is stretched into a key, which is then stored, checked and revoked like any other.

type Held = KeyRing["staff"][number];

/** What is stored of a password. It is slow to make, so that is done before the write lock is taken. */
export type Lock = Pick<Held, "salt" | "digest">;

/** The stored digests rest on these, so they never change. */
const STRETCH = { N: 2 ** 14, r: 8, p: 5 };

export function keyFromPassword(password: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 24, STRETCH, (error, key) =>
      error ? reject(error) : resolve(`pf_${key.toString("base64url")}`),
    );
  });
}

export async function lockFor(password: string): Promise<Lock> {
  const salt = randomBytes(16).toString("base64url");
  return { salt, digest: digestOf(await keyFromPassword(password, salt)) };
}

const asStored = (name: string): string => name.normalize().trim().replace(/\s+/g, " ");

export async function staffNamed(source: Source, name: string): Promise<Held | undefined> {
  return (await keyRing(source)).staff.find(({ key }) => isSameName(key.name, asStored(name)));
}

async function findStaff(source: Source, id: number): Promise<Held> {
  const member = (await keyRing(source)).staff.find(({ key }) => key.id === id);
  if (!member) throw new HouseError("staff-not-found", `None of the staff has the number ${id}.`);
  return member;
}

async function setStaff(draft: Draft, member: StaffMember, { salt, digest }: Lock): Promise<StaffMember> {
  const namesake = (await staffNamed(draft, member.name))?.key;
  if (namesake && namesake.id !== member.id)
    throw new HouseError("name-taken", `${namesake.name} is on the staff already. Add a surname or an initial.`);
  await draft.appendToOnly(keyLog, { type: "staff-set", ...member, salt, digest: digest.toString("hex") });
  return member;
}

export function addStaff(draft: Draft, name: string, lock: Lock): Promise<StaffMember> {
  return setStaff(draft, { id: draft.nextId("key"), name: asStored(name), addedAt: isoMoment(draft.now) }, lock);
}

/** A new password signs them out everywhere. */
export async function changeStaff(draft: Draft, id: number, name?: string, lock?: Lock): Promise<StaffMember> {
  const before = await findStaff(draft, id);
  return setStaff(draft, { ...before.key, name: asStored(name ?? before.key.name) }, lock ?? before);
}

export async function removeStaff(draft: Draft, id: number): Promise<void> {
  await findStaff(draft, id);
  await draft.appendToOnly(keyLog, { type: "revoked", id });
}
