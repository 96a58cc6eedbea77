import type { Member } from "../../protocol/schemas/members.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { LeagueSnapshot } from "../leagues/log/state.ts";
import { latestSeason } from "../leagues/reading/season.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { memberView } from "./members.ts";

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** Whose details a league's officers may see. Somebody who was named by mistake, and taken out again, is not among them. */
export async function memberIdsOf(source: Source, league: LeagueSnapshot): Promise<Set<number>> {
  const { averages } = await latestSeason(source, league);
  const ids = new Set([...averages.bowlers].filter((id) => averages.tallyOf(id).games > 0));
  for (const { rosters } of [...league.state.weeks, league.state])
    for (const roster of rosters.values()) for (const id of roster) if (id !== null) ids.add(id);
  return ids;
}

export async function membersOf(source: Source, league: LeagueSnapshot): Promise<Member[]> {
  const members: Member[] = [];
  const pacer = new Pacer();
  for (const id of await memberIdsOf(source, league)) {
    members.push(await memberView(source, id));
    await pacer.letOthersRun();
  }
  return members.sort((a, b) => ALPHABET.compare(a.name, b.name));
}

export async function checkAreMembers(source: Source, league: LeagueSnapshot, ids: readonly number[]): Promise<void> {
  const members = await memberIdsOf(source, league);
  for (const id of ids) {
    if (!members.has((await findBowler(source, id)).id))
      throw new HouseError("bowler-not-found", `Bowler ${id} is not in ${league.state.name}.`);
  }
}
