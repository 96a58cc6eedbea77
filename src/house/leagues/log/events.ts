import { type EventOf, EventTable } from "../../ledger/event-kinds.ts";
import { adjustmentEvents } from "../commands/adjustments.ts";
import { creationEvents } from "../commands/creation.ts";
import { averageEvents } from "../commands/entering-averages.ts";
import { groupEvents } from "../commands/groups.ts";
import { lockEvents } from "../commands/locks.ts";
import { mastheadEvents } from "../commands/masthead.ts";
import { membershipEvents } from "../commands/membership.ts";
import { settingsEvents } from "../commands/settings.ts";
import { startEvents } from "../commands/starting-figures.ts";
import { teamEvents } from "../commands/teams.ts";
import { typedScoreEvents } from "../commands/typed-scores.ts";
import { laneGameEvents } from "../lanes/game-events.ts";
import type { Step } from "../reading/phrases.ts";
import { calendarEvents } from "../schedule/calendar.ts";
import { lengthEvents } from "../schedule/length.ts";
import { pairingEvents } from "../schedule/pairing.ts";
import { puttingOffEvents } from "../schedule/putting-off.ts";
import { weekEvents } from "../schedule/weeks.ts";
import { importEvents } from "../this-week/imports.ts";
import { memoryEvents } from "../this-week/memory.ts";
import type { LeagueState } from "./state.ts";

const KINDS = [
  ...creationEvents,
  ...settingsEvents,
  ...teamEvents,
  ...membershipEvents,
  ...averageEvents,
  ...groupEvents,
  ...startEvents,
  ...typedScoreEvents,
  ...importEvents,
  ...memoryEvents,
  ...adjustmentEvents,
  ...mastheadEvents,
  ...lockEvents,
  ...pairingEvents,
  ...weekEvents,
  ...calendarEvents,
  ...puttingOffEvents,
  ...lengthEvents,
  ...laneGameEvents,
];

export const leagueEvents = new EventTable<LeagueState, Step>(KINDS);

export const LeagueEvent = leagueEvents.schema;
export type LeagueEvent = EventOf<typeof KINDS>;

/** The league after one more event. What the event leaves alone stays the same object, so work on it can be reused. */
export function evolve(state: LeagueState | undefined, event: LeagueEvent, version: number, at: number): LeagueState {
  const kind = leagueEvents.kindOf(event);
  const after = kind.apply(state as LeagueState, event, at);
  return kind.isEdit ? { ...after, lastEdit: { version, changedAt: at } } : after;
}
