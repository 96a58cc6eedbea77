import { nameOfBowler } from "../../bowlers/bowlers.ts";
import type { MergeEvent } from "../../competitions/merges.ts";
import { HouseError } from "../../errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import { applyToTournament } from "../commands/change.ts";
import type { LogEvent } from "./events.ts";
import { type Entry, withSameBowlers } from "./shapes.ts";
import { entriesOfBowler, findEntry, type TournamentSnapshot, type TournamentState } from "./state.ts";

/** Of two averages, the one entered later holds. */
export async function followMerge(
  draft: Draft,
  before: TournamentSnapshot,
  tournament: TournamentSnapshot,
  event: MergeEvent,
): Promise<void> {
  if (event.type === "bowlers-merged") checkMayBeOne(before.state, [event.from, event.into]);
  const named: LogEvent[] = [];
  for (const bowler of tournament.state.bowlers.values()) {
    const isTouched = bowler.id === event.from || bowler.name !== before.state.bowlers.get(bowler.id)?.name;
    if (isTouched || (event.type === "bowlers-merged" && bowler.id === event.into))
      named.push({ type: "bowler-named", bowlerId: bowler.id, name: await nameOfBowler(draft, bowler.id) });
  }
  await applyToTournament(draft, tournament, [...named, ...entriesSetAgain(tournament.state, event.from)]);
}

/** Setting a bowler's entries again gives them back the lines that were opened while they were merged. */
function entriesSetAgain({ events }: TournamentState, bowlerId: number): LogEvent[] {
  return events.flatMap((event) => {
    const own = entriesOfBowler(event, bowlerId);
    return own.length > 0 ? { type: "entries-set", event: event.id, entries: own.map(withSameBowlers) } : [];
  });
}

/** One person cannot be twice in an entry, in a squad, in a game or in a field of match play. */
function checkMayBeOne(state: TournamentState, pair: readonly number[]): void {
  const together: (readonly Entry[])[] = [
    ...state.squads.map(({ lineup }) => lineup.flat().map((id) => findEntry(state, id).entry)),
    ...state.games.values().map(({ lines }) => lines.map(({ entry }) => findEntry(state, entry).entry)),
    ...state.events.flatMap(({ rules, entries }) =>
      rules.stages[0]?.kind === "qualifying" ? entries.values().map((entry) => [entry]) : [entries.values()],
    ),
  ];
  if (together.some((entries) => pair.every((id) => entries.some(({ bowlerIds }) => bowlerIds.includes(id)))))
    throw new HouseError(
      "merge-refused",
      `Both are in one entry, squad, game or draw of ${state.name}. Change that first.`,
    );
}
