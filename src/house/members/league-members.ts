import type { Member } from "../../protocol/schemas/league/members.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import { everyMemberOf, type LeagueSnapshot } from "../leagues/log/state.ts";
import { bowlersOf } from "../leagues/reading/views.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { carryGrants, memberSeenBy } from "./sharing.ts";

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** A league's bowlers of today, and those of any week's rosters. */
function memberIdsOf({ state }: LeagueSnapshot): Set<number> {
  return new Set([...bowlersOf(state), ...everyMemberOf(state)]);
}

export async function membersOf(source: Source, league: LeagueSnapshot): Promise<Member[]> {
  const members: Member[] = [];
  const pacer = new Pacer();
  for (const id of memberIdsOf(league)) {
    members.push(await memberSeenBy(source, league.id, id));
    await pacer.letOthersRun();
  }
  return members.sort((a, b) => ALPHABET.compare(a.name, b.name));
}

export async function carryMembers(draft: Draft, last: LeagueSnapshot, nextId: number): Promise<void> {
  for (const id of memberIdsOf(last)) await carryGrants(draft, last.id, nextId, id);
}

export async function checkAreMembers(source: Source, league: LeagueSnapshot, ids: readonly number[]): Promise<void> {
  const members = memberIdsOf(league);
  for (const id of ids) {
    if (!members.has((await findBowler(source, id)).id))
      throw new HouseError("bowler-not-found", `Bowler ${id} is not in ${league.state.name}.`);
  }
}
