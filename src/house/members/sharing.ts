import type { Member, MemberChange } from "../../protocol/schemas/league/members.ts";
import { listed } from "../../reports/words.ts";
import { findBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { changeMember } from "./commands.ts";
import type { Details, Grant } from "./member-log.ts";
import { bowlerNumbered, changeDetails, changeGrants, memberView, NO_DETAILS, recordsOf } from "./members.ts";

// An officer can put anybody on a roster, so being in a league proves nothing. A league knows what it supplied itself and
// what the desk has shared with it. That holds whoever asks, since the desk may send mail through an officer's account.

const FIELDS = Object.keys(NO_DETAILS) as (keyof Details)[];

export async function memberSeenBy(source: Source, leagueId: number, bowlerId: number): Promise<Member> {
  const member = await memberView(source, bowlerId);
  const records = await recordsOf(source, bowlerId);
  const isGranted = (what: Grant["of"], among = records): boolean =>
    among.some(({ grants }) => grants?.some((grant) => grant.leagueId === leagueId && grant.of === what));
  if (isGranted("all")) return member;
  const hidden = FIELDS.filter((field) => {
    const holder = records.find(({ details }) => field in details);
    return holder && !isGranted(field, [holder]);
  });
  const seen = { ...member, ...Object.fromEntries(hidden.map((field) => [field, null])), withheld: hidden };
  if (member.initials === null || isGranted("name")) return seen;
  return { ...seen, name: member.initials, withheld: ["name", ...hidden] };
}

/** What is withheld is refused whatever the value, so that it cannot be guessed either. */
export async function supplyDetails(
  draft: Draft,
  leagueId: number,
  bowlerId: number,
  change: MemberChange,
): Promise<void> {
  const { id, initials, withheld } = await memberSeenBy(draft, leagueId, bowlerId);
  if (withheld.some((field) => (field === "name" ? change.byInitials === false : change[field] !== undefined))) {
    const name = await nameOfBowler(draft, id);
    const advice = "Ask the desk to share them with this league.";
    throw new HouseError("details-withheld", `These details of ${name} came from elsewhere. ${advice}`);
  }
  if (change.number && ((await bowlerNumbered(draft, change.number)) ?? id) !== id) {
    const advice = "If they are one person, ask the desk to merge the two.";
    throw new HouseError("number-taken", `Another bowler has this membership number. ${advice}`);
  }
  await changeMember(draft, id, change);
  const supplied: Grant["of"][] = FIELDS.filter((field) => change[field]);
  if (change.byInitials && initials === null) supplied.push("name");
  await grant(draft, leagueId, id, supplied);
}

export async function eraseDetailsSeenBy(draft: Draft, leagueId: number, bowlerId: number): Promise<void> {
  const { id, withheld } = await memberSeenBy(draft, leagueId, bowlerId);
  const known = FIELDS.filter((field) => !withheld.includes(field));
  const rest = known.length < FIELDS.length ? " Only the desk can erase those that it has not shared." : "";
  draft.putAtStake(`This erases these details of ${await nameOfBowler(draft, id)} for good, in every league.${rest}`);
  await changeDetails(draft, id, Object.fromEntries(known.map((field) => [field, null])));
}

export async function shareDetails(draft: Draft, leagueId: number, bowlerIds: readonly number[]): Promise<void> {
  const names: string[] = [];
  for (const bowlerId of bowlerIds) {
    const { id } = await findBowler(draft, bowlerId);
    await grant(draft, leagueId, id, ["all"]);
    names.push(await nameOfBowler(draft, id));
  }
  if (names.length > 0)
    draft.putAtStake(`This league's officers will see and can change the private details of ${listed(names)}.`);
}

/** The next season knows of a bowler what the last one knew. */
export async function carryGrants(draft: Draft, lastId: number, nextId: number, bowlerId: number): Promise<void> {
  for (const { bowlerId: id, grants = [] } of await recordsOf(draft, bowlerId)) {
    const known = grants.filter(({ leagueId }) => leagueId === lastId).map(({ of }) => of);
    await grant(draft, nextId, id, known);
  }
}

const grant = (draft: Draft, leagueId: number, bowlerId: number, what: readonly Grant["of"][]): Promise<void> =>
  changeGrants(draft, bowlerId, (grants) => [...grants, ...what.map((of) => ({ leagueId, of }))]);
