import type { Draft } from "../../ledger/draft.ts";
import { eventDefiner, type Typed } from "../../ledger/event-kinds.ts";
import type { LeagueState } from "../log/state.ts";
import type { Step } from "../reading/phrases.ts";
import type { Scheduler } from "../schedule/scheduler.ts";

/** What a command decides on. */
export interface LeagueAtHand {
  readonly draft: Draft;
  readonly id: number;
  readonly state: LeagueState;
  readonly scheduler: Scheduler;
  /** The league as it would be after these events. */
  stateAfter(events: readonly Typed[]): LeagueState;
}

/** In an event `week` and `team` are ids. A league's first weeks and teams take theirs from their places, from 1. */
export const leagueEvent = eventDefiner<LeagueState, Step>();
