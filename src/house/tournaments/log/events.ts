import { type EventOf, EventTable } from "../../ledger/event-kinds.ts";
import { entryEvents } from "../commands/entries.ts";
import { meetingEvents } from "../commands/meetings.ts";
import { rollOffEvents } from "../commands/roll-offs.ts";
import { seatingEvents } from "../commands/seating.ts";
import { setupEvents } from "../commands/setup.ts";
import { squadEvents } from "../commands/squads.ts";
import { stageEvents } from "../commands/stages.ts";
import { typedScoreEvents } from "../commands/typed-scores.ts";
import { laneGameEvents } from "../lanes/game-events.ts";
import type { TournamentState } from "./state.ts";

const KINDS = [
  ...setupEvents,
  ...entryEvents,
  ...seatingEvents,
  ...squadEvents,
  ...stageEvents,
  ...rollOffEvents,
  ...meetingEvents,
  ...typedScoreEvents,
  ...laneGameEvents,
];

const table = new EventTable<TournamentState>(KINDS);

/** An event of a tournament's log. The sport's events, such as doubles, are each an `EventState`. */
export const LogEvent = table.schema;
export type LogEvent = EventOf<typeof KINDS>;

export function evolve(
  state: TournamentState | undefined,
  event: LogEvent,
  version: number,
  at: number,
): TournamentState {
  const kind = table.kindOf(event);
  const after = kind.apply(state as TournamentState, event, at);
  return kind.isEdit ? { ...after, lastEdit: { version, changedAt: at } } : after;
}
