import { hash } from "node:crypto";
import Type from "typebox";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { BowlerId, eventOf, Id, List, Optional, Shape, Text, Whole } from "../ledger/stored.ts";

const Details = Shape({
  number: Optional(Text),
  gender: Optional(Type.Enum(["F", "M", "X"])),
  birthYear: Optional(Whole),
  email: Optional(Text),
  phone: Optional(Text),
});
export type Details = Type.Static<typeof Details>;

/** A league knows one value that it supplied, or the name that it put behind initials, or all that the desk has shared. */
const Grant = Shape({
  leagueId: Id,
  of: Type.Enum(["number", "gender", "birthYear", "email", "phone", "name", "all"]),
});
export type Grant = Type.Static<typeof Grant>;

export const MemberEvent = eventOf("recorded", { bowlerId: BowlerId, details: Details, grants: Optional(List(Grant)) });
type MemberEvent = Type.Static<typeof MemberEvent>;

export type MemberSnapshot = Snapshot<MemberEvent>;

/** Cards and lane systems differ in case, spaces and the zeros that pad each part. A hyphen counts: 12-345 is not 123-45. */
export function numberKey(number: string): string {
  const parts = number
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\s/g, "")
    .split(/\p{Pd}/u);
  return parts.map((part) => part.replace(/^0+(?=.)/, "")).join("-");
}

export const memberClaims = {
  bowler: (id: number): string => `member:${id}`,
  /** The change feed names a claim for a while after it is released, so this one does not spell the number. */
  number: (number: string): string => `member-number:${hash("sha256", numberKey(number), "base64url")}`,
};

/**
 * A bowler's private details are apart from the bowler's own log, so that no public view can reach them. Each log has one
 * event: a change erases it and begins another, and so no earlier value is ever left in the store.
 */
export const memberLog: LogKind<MemberEvent, MemberEvent> = {
  name: "member",
  apply: (_, event) => event,
  lists: () => [],
  claims: ({ bowlerId, details: { number } }) => [
    memberClaims.bowler(bowlerId),
    ...(number === undefined ? [] : [memberClaims.number(number)]),
  ],
  capacity: 20_000,
  weight: () => 1,
};
