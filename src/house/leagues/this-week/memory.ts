import { isDeepStrictEqual } from "node:util";
import type { Layout } from "../../../files/tables/remembered.ts";
import { nameKey } from "../../../league/near-names.ts";
import type { NameAnswer } from "../../../protocol/schemas/this-week.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { BowlerId, Id, List, Optional, OrNull, Shape, Text } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import { withBowlers } from "../log/edits.ts";
import { teamIdsByName } from "../reading/names.ts";

// What a league has been told about its files, so that it asks only once.

/** Each is tried on every file, so the one that was changed longest ago is forgotten. */
const MOST_LAYOUTS = 5;

/** A file of first names may have an Ann on two teams, so a spelling is known together with its team's. */
export const spellingOf = ({ name, team = "" }: Pick<NameAnswer, "name" | "team">): string =>
  `${nameKey(name)} ${nameKey(team)}`;

/** Nothing, if the league knows all this already. */
export async function remember(
  { draft, state }: LeagueAtHand,
  layout: Layout,
  answers: readonly NameAnswer[],
): Promise<EventOf<typeof memoryEvents>[]> {
  const known = state.importing;
  const teamNamed = teamIdsByName(state.teams, "is given as an answer");
  const bowlers = [];
  const teams = [];
  for (const { ask, is, ...subject } of answers) {
    if (is === null) continue;
    const spelling = spellingOf(subject);
    if (ask === "team" && known.teams.get(spelling) !== teamNamed(is)) teams.push({ spelling, team: teamNamed(is) });
    if (ask !== "bowler") continue;
    // Somebody new is known by their scores from now on, and is asked about again if those are taken back.
    const bowlerId = nameKey(is) === nameKey(subject.name) ? null : await bowlerIdFor(draft, is);
    if ((known.bowlers.get(spelling) ?? null) !== bowlerId) bowlers.push({ spelling, bowlerId });
  }
  const isNewLayout = layout.choices.length > 0 && !known.layouts.some((old) => isDeepStrictEqual(old, layout));
  if (!isNewLayout && bowlers.length + teams.length === 0) return [];
  return [{ type: "file-learnt", ...(isNewLayout && { layout }), bowlers, teams }];
}

export const memoryEvents = [
  /** It has no sentence, since the history is public and a file's spelling of a name is not. */
  leagueEvent(
    "file-learnt",
    {
      layout: Optional(Shape({ headings: List(Text), choices: List(Shape({ role: Text, column: Text })) })),
      bowlers: List(Shape({ spelling: Text, bowlerId: OrNull(BowlerId) })),
      teams: List(Shape({ spelling: Text, team: Id })),
    },
    {
      apply(state, { layout, bowlers: spelt, teams: named }) {
        const [bowlers, teams] = [new Map(state.importing.bowlers), new Map(state.importing.teams)];
        for (const { spelling, bowlerId } of spelt) {
          if (bowlerId === null) bowlers.delete(spelling);
          else bowlers.set(spelling, bowlerId);
        }
        for (const { spelling, team } of named) teams.set(spelling, team);
        let { layouts } = state.importing;
        if (layout) {
          const others = layouts.filter(({ headings }) => !isDeepStrictEqual(headings, layout.headings));
          layouts = [layout, ...others].slice(0, MOST_LAYOUTS);
        }
        const ids = spelt.map(({ bowlerId }) => bowlerId);
        return { ...withBowlers(state, ids), importing: { ...state.importing, layouts, bowlers, teams } };
      },
      isEdit: false,
    },
  ),
];
