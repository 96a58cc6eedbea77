import type { EventStandings, Shown, TournamentEvent } from "../queries.ts";

/** What each part of the director's page is handed. */
export interface TabProps extends Shown {
  readonly event: TournamentEvent;
  readonly result: EventStandings;
}
