import type { Draft } from "../../ledger/draft.ts";
import { eventDefiner } from "../../ledger/event-kinds.ts";
import type { LeagueEvent } from "../log/events.ts";
import type { LeagueState } from "../log/state.ts";
import type { Step } from "../reading/phrases.ts";
import type { Scheduler } from "../schedule/pairing.ts";

/** What a command decides on. */
export interface LeagueAtHand {
  readonly draft: Draft;
  readonly id: number;
  readonly state: LeagueState;
  readonly scheduler: Scheduler;
  /** The league as it would be after these events. */
  stateAfter(events: readonly LeagueEvent[]): LeagueState;
}

/** A command throws an error that says what would be right, or gives the events that are to be added. */
export type LeagueCommand = (league: LeagueAtHand) => LeagueEvent[] | Promise<LeagueEvent[]>;

/** In an event `week` and `team` are ids. A league's first weeks and teams take theirs from their places, from 1. */
export const leagueEvent = eventDefiner<LeagueState, Step>();
