import type { Client } from "../../../protocol/index.ts";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { ALL_EVENTS, type Contest } from "../../../tournament/rules.ts";

/** An event, or without an id all-events. */
export interface NamedContest {
  readonly event: number | undefined;
  readonly name: string;
  readonly rules: Contest;
}

export function contestsOf({ events, rules: { allEvents } }: Tournament): NamedContest[] {
  const own = events.map(({ id, rules }) => ({ event: id, name: rules.name, rules }));
  return allEvents ? [...own, { event: undefined, name: ALL_EVENTS, rules: allEvents }] : own;
}

export function changeContest(
  api: Client,
  id: number,
  { event, rules }: NamedContest,
  change: Partial<Contest>,
): Promise<unknown> {
  return event === undefined
    ? api.tournaments.change(id, { rules: { allEvents: { ...rules, ...change } } })
    : api.tournaments.changeEvent(id, event, change);
}
