import { TournamentError } from "../../../tournament/errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import { eventDefiner } from "../../ledger/event-kinds.ts";
import type { TournamentSnapshot, TournamentState } from "../log/state.ts";

/** What a command decides on. */
export interface TournamentAtHand extends TournamentSnapshot {
  readonly draft: Draft;
}

export const invalidEntry = (reason: string): TournamentError => new TournamentError("invalid-entry", reason);

export const logEvent = eventDefiner<TournamentState>();
