import { nameKey } from "../../../files/names.ts";
import type { GroupsChange } from "../../../protocol/schemas/league-facts.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import type { EventOf } from "../log/events.ts";
import { findTeam, type LeagueSnapshot, type LeagueState } from "../log/state.ts";
import { applyToLeague } from "./change.ts";

/** Puts teams in divisions and bowlers in categories, for the whole season. */
export async function changeGroups(
  draft: Draft,
  league: LeagueSnapshot,
  change: GroupsChange,
): Promise<LeagueSnapshot> {
  return applyToLeague(draft, league, [await groupsChanged(draft, league.state, change)]);
}

export async function groupsChanged(
  draft: Draft,
  state: LeagueState,
  { divisions = [], categories = [] }: GroupsChange,
): Promise<EventOf<"groups-changed">> {
  const teams = divisions.map(({ team, division }) => [findTeam(state, team).id, division] as const);
  const bowlers: (readonly [number, string | null])[] = [];
  for (const { bowler, category } of categories) bowlers.push([await bowlerIdFor(draft, bowler), category]);
  return {
    type: "groups-changed",
    divisions: spelledAlike(teams, state.divisions).map(([team, division]) => ({ team, division })),
    categories: spelledAlike(bowlers, state.categories).map(([bowlerId, category]) => ({ bowlerId, category })),
  };
}

type Label = readonly [id: number, label: string | null];

/** Labels that differ only in case or spaces are one group, spelled as its other members have it. */
function spelledAlike(changes: readonly Label[], labels: ReadonlyMap<number, string>): Label[] {
  const changed = new Set(changes.map(([id]) => id));
  const spellings = new Map<string, string>();
  for (const [id, label] of labels) if (!changed.has(id)) spellings.set(nameKey(label), label);
  return changes.map(([id, given]) => {
    if (given === null) return [id, null];
    const label = spellings.get(nameKey(cleanName(given))) ?? cleanName(given);
    spellings.set(nameKey(label), label);
    return [id, label];
  });
}
