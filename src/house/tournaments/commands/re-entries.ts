import { someOf } from "../../../tournament/entrants.ts";
import type { Draft } from "../../ledger/draft.ts";
import { type Bowler, type EventState, findEvent, type TournamentState } from "../log/state.ts";

interface Entering {
  readonly event: number;
  readonly squad?: number | null | undefined;
  readonly bowlers: readonly Pick<Bowler, "id" | "name">[];
}

/** Whether each bowler who has paid for an event has a squad for every entry in it. */
function seatedIn({ squads }: TournamentState, { entries }: EventState): Map<number, boolean> {
  const inSquads = new Set(squads.flatMap(({ lineup }) => lineup.flat()));
  const seated = new Map<number, boolean>();
  for (const { id, bowlerIds, refunded } of entries.values())
    for (const bowlerId of refunded ? [] : bowlerIds)
      seated.set(bowlerId, inSquads.has(id) && seated.get(bowlerId) !== false);
  return seated;
}

/**
 * A bowler who is in an event twice pays twice, and the event waits for both entries. Naming a further squad for a
 * bowler who has one shows that this is meant. Otherwise the caller is asked.
 */
export function askAboutReEntries(draft: Draft, state: TournamentState, entering: readonly Entering[]): void {
  for (const eventId of new Set(entering.map(({ event }) => event))) {
    const event = findEvent(state, eventId);
    const seated = seatedIn(state, event);
    const twice = new Map<number, string>();
    for (const { squad, bowlers } of entering.filter((own) => own.event === eventId)) {
      for (const bowler of bowlers) {
        if (seated.has(bowler.id) && !(squad && seated.get(bowler.id))) twice.set(bowler.id, bowler.name);
        seated.set(bowler.id, Boolean(squad));
      }
    }
    if (twice.size === 0) continue;
    draft.putAtStake(
      `${someOf([...twice.values()])} would be in ${event.rules.name} twice. A re-entry pays its own fee, and the prizes wait for its games.`,
    );
  }
}
