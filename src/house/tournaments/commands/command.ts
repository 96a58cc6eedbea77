import type { Draft } from "../../ledger/draft.ts";
import { eventDefiner } from "../../ledger/event-kinds.ts";
import type { LogEvent } from "../log/events.ts";
import type { TournamentSnapshot, TournamentState } from "../log/state.ts";

/** What a command decides on. */
export interface TournamentAtHand extends TournamentSnapshot {
  readonly draft: Draft;
}

/** A command throws an error that says what would be right, or gives the events that are to be added. */
export type TournamentCommand = (tournament: TournamentAtHand) => LogEvent[] | Promise<LogEvent[]>;

export const logEvent = eventDefiner<TournamentState>();
