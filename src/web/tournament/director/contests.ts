import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { ALL_EVENTS, type Contest } from "../../../tournament/rules.ts";
import { direct } from "./tab.ts";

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

/** The change rests on the rules as the page has them, so it is refused if they have changed since. */
export function changeContest(
  { id, etag }: Tournament,
  { event, rules }: NamedContest,
  change: Partial<Contest>,
): Promise<void> {
  const options = { ifMatch: etag };
  return direct(id, (calls) =>
    event === undefined
      ? calls.change(id, { rules: { allEvents: { ...rules, ...change } } }, options)
      : calls.changeEvent(id, event, change, options),
  );
}
