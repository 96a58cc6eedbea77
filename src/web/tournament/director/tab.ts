import type { EventStandings, Shown, StageStandings, TournamentEvent } from "../queries.ts";

/** What each part of the director's page is handed. */
export interface TabProps extends Shown {
  readonly event: TournamentEvent;
  readonly result: EventStandings;
}

export type StageProps = TabProps & { readonly number: number; readonly stage: StageStandings };
