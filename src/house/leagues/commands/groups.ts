import { nameKey } from "../../../files/names.ts";
import type { GroupsChange } from "../../../protocol/schemas/league/facts.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { BowlerId, Id, List, OrNull, Shape, Text } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { fromWeekOn, withBowlers } from "../log/edits.ts";
import { findTeam } from "../log/state.ts";
import { changeOf, listed } from "../reading/phrases.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

/** Puts teams in divisions and bowlers in categories, for the whole season. */
export async function changeGroups(
  { draft, state }: LeagueAtHand,
  { divisions = [], categories = [] }: GroupsChange,
): Promise<GroupEvent[]> {
  const teams = divisions.map(({ team, division }) => [findTeam(state, team).id, division] as const);
  const bowlers: (readonly [number, string | null])[] = [];
  for (const { bowler, category } of categories) bowlers.push([await bowlerIdFor(draft, bowler), category]);
  return [
    {
      type: "groups-changed",
      divisions: spelledAlike(teams, state.divisions).map(([team, division]) => ({ team, division })),
      categories: spelledAlike(bowlers, state.categories).map(([bowlerId, category]) => ({ bowlerId, category })),
    },
  ];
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

type GroupEvent = EventOf<typeof groupEvents>;

export const groupEvents = [
  /** Teams and bowlers that it does not name stay where they are. */
  leagueEvent(
    "groups-changed",
    {
      divisions: List(Shape({ team: Id, division: OrNull(Text) })),
      categories: List(Shape({ bowlerId: BowlerId, category: OrNull(Text) })),
    },
    {
      apply(state, event) {
        const ofTeams = event.divisions.map(({ team, division }) => [team, division] as const);
        const ofBowlers = event.categories.map(({ bowlerId, category }) => [bowlerId, category] as const);
        const divided = {
          ...withBowlers(
            state,
            ofBowlers.map(([id]) => id),
          ),
          divisions: withLabels(state.divisions, ofTeams),
        };
        return fromWeekOn(divided, undefined, "categories", (categories) => withLabels(categories, ofBowlers));
      },
      sentence({ divisions, categories }, { before, bowler }) {
        const changes: string[] = [];
        for (const { team, division } of divisions) {
          const what = `The division of ${findTeam(before, team).name}`;
          changes.push(...changeOf(what, before.divisions.get(team) ?? "none", division ?? "none"));
        }
        for (const { bowlerId, category } of categories) {
          const what = `${bowler(bowlerId)}'s category`;
          changes.push(...changeOf(what, before.categories.get(bowlerId) ?? "none", category ?? "none"));
        }
        return listed(changes, "The divisions and categories were saved as they were");
      },
    },
  ),
];

/** Null takes a label away. */
function withLabels(labels: ReadonlyMap<number, string>, changes: readonly Label[]): ReadonlyMap<number, string> {
  if (changes.length === 0) return labels;
  const copy = new Map(labels);
  for (const [id, label] of changes) {
    if (label === null) copy.delete(id);
    else copy.set(id, label);
  }
  return copy;
}
