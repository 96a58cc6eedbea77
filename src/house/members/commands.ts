import type { MemberChange } from "../../protocol/schemas/league/members.ts";
import { findBowler, idsOfBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { showByInitials } from "./initials.ts";
import { changeDetails, changeGrants, eraseDetails } from "./members.ts";

export async function changeMember(draft: Draft, id: number, { byInitials, ...details }: MemberChange): Promise<void> {
  if (details.birthYear && details.birthYear > new Date(draft.now).getFullYear())
    throw new HouseError("invalid-member", `The year of birth of ${await nameOfBowler(draft, id)} is in the future.`);
  await changeDetails(draft, id, details);
  if (byInitials === undefined) return;
  if ((await findBowler(draft, id)).state.initials === undefined) {
    for (const each of await idsOfBowler(draft, id))
      await changeGrants(draft, each, (grants) => grants.filter(({ of }) => of !== "name"));
  }
  await showByInitials(draft, id, byInitials);
}

/** A bowler who is shown by initials stays so. */
export async function eraseMember(draft: Draft, id: number): Promise<void> {
  const what = "the membership number, gender, year of birth, e-mail and phone";
  draft.putAtStake(`This erases ${what} of ${await nameOfBowler(draft, id)} for good, in every league.`);
  await eraseDetails(draft, id);
}
