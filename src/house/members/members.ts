import { isDeepStrictEqual } from "node:util";
import { fullNameOf } from "../../protocol/names.ts";
import type { Member } from "../../protocol/schemas/league/members.ts";
import { findBowler, idsOfBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { type Details, type Grant, type MemberSnapshot, memberClaims, memberLog, numberKey } from "./member-log.ts";

/** A field that is left out stays as it is, and null takes it away. */
type DetailsChange = { readonly [Field in keyof Details]?: Details[Field] | null };

export const NO_DETAILS = { number: null, gender: null, birthYear: null, email: null, phone: null } as const;

/** Those of the bowler who was kept come first, and those of any who were merged into them fill the gaps. */
export async function detailsOf(source: Source, bowlerId: number): Promise<Details> {
  const details: Details = {};
  for (const record of (await recordsOf(source, bowlerId)).reverse()) Object.assign(details, record.details);
  return details;
}

/** All that the house knows, which is for the desk alone. A league gets `memberSeenBy`. */
export async function memberView(source: Source, bowlerId: number): Promise<Member> {
  const { id, state } = await findBowler(source, bowlerId);
  const details = { ...NO_DETAILS, ...(await detailsOf(source, id)) };
  return { id, name: fullNameOf(state), initials: state.initials ?? null, withheld: [], ...details };
}

/** Of the bowler who was kept, and then of those who were merged into them. */
export async function recordsOf(source: Source, bowlerId: number): Promise<MemberSnapshot["state"][]> {
  const records: MemberSnapshot["state"][] = [];
  for (const id of await idsOfBowler(source, bowlerId)) {
    const record = await recordOf(source, id);
    if (record) records.push(record.state);
  }
  return records;
}

/** The id of the bowler who has this membership number. Ask this before trying a name. */
export async function bowlerNumbered(source: Source, number: string): Promise<number | null> {
  const record = await recordHolding(source, memberClaims.number(number));
  return record && (await findBowler(source, record.state.bowlerId)).id;
}

export async function changeDetails(draft: Draft, bowlerId: number, change: DetailsChange): Promise<void> {
  const [keptId, ...mergedIds] = (await idsOfBowler(draft, bowlerId)) as [number, ...number[]];
  const before = await detailsOf(draft, keptId);
  const changed = Object.entries(change).filter(([field, value]) => value !== before[field as keyof Details]);
  if (change.number) await checkNumberIsFree(draft, change.number, keptId);
  // What is replaced may be a merged bowler's, and would show through again.
  for (const id of mergedIds) await store(draft, id, Object.fromEntries(changed.map(([field]) => [field, null])));
  await store(draft, keptId, Object.fromEntries(changed));
}

/** Changes which leagues know what one record holds. */
export async function changeGrants(
  draft: Draft,
  bowlerId: number,
  change: (grants: readonly Grant[]) => Grant[],
): Promise<void> {
  const record = await recordOf(draft, bowlerId);
  const grants = new Map(change(record?.state.grants ?? []).map((grant) => [`${grant.leagueId} ${grant.of}`, grant]));
  replace(draft, record, { bowlerId, details: record?.state.details ?? {}, grants: [...grants.values()] });
}

export async function eraseDetails(draft: Draft, bowlerId: number): Promise<void> {
  for (const id of await idsOfBowler(draft, bowlerId)) {
    const record = await recordOf(draft, id);
    if (record) draft.erase(memberLog, record);
  }
}

/** Two numbers usually mean two people. */
export async function haveDifferentNumbers(source: Source, oneId: number, otherId: number): Promise<boolean> {
  const one = (await detailsOf(source, oneId)).number;
  const other = (await detailsOf(source, otherId)).number;
  return one !== undefined && other !== undefined && numberKey(one) !== numberKey(other);
}

async function checkNumberIsFree(source: Source, number: string, ownId: number): Promise<void> {
  const holder = await bowlerNumbered(source, number);
  if (holder === null || holder === ownId) return;
  // A refusal is kept as a receipt, so it does not repeat the number.
  const advice = "If they are one person, merge the two.";
  throw new HouseError("number-taken", `${await nameOfBowler(source, holder)} has this membership number. ${advice}`);
}

async function store(draft: Draft, bowlerId: number, change: DetailsChange): Promise<void> {
  const record = await recordOf(draft, bowlerId);
  const fields = Object.entries({ ...record?.state.details, ...change }).filter(([, value]) => value !== null);
  const details: Details = Object.fromEntries(fields);
  // Having supplied one value gives a league no sight of the next.
  const grants = (record?.state.grants ?? []).filter(({ of }) => !(of in change));
  replace(draft, record, { bowlerId, details, grants });
}

function replace(draft: Draft, record: MemberSnapshot | null, next: Omit<MemberSnapshot["state"], "type">): void {
  const event = { type: "recorded", ...next } as const;
  if (isDeepStrictEqual(event, record?.state)) return;
  if (record) draft.erase(memberLog, record);
  if (Object.keys(next.details).length > 0 || next.grants?.length) draft.create(memberLog, event);
}

const recordOf = (source: Source, bowlerId: number): Promise<MemberSnapshot | null> =>
  recordHolding(source, memberClaims.bowler(bowlerId));

async function recordHolding(source: Source, claim: string): Promise<MemberSnapshot | null> {
  const id = await source.holder(claim);
  return id === null ? null : source.get(memberLog, id);
}
