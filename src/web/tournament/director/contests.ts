import type { Cents } from "../../../competition/money.ts";
import { sum } from "../../../competition/numbers.ts";
import type { Client } from "../../../protocol/index.ts";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { type Contest, type ListKind, listsOf } from "../../../tournament/rules.ts";

/** An event, or a list over all events. */
export type NamedContest = { readonly name: string; readonly rules: Contest } & (
  | { readonly event: number; readonly list?: undefined }
  | { readonly event?: undefined; readonly list: ListKind }
);

export function contestsOf(tournament: Tournament): NamedContest[] {
  const events = tournament.events.map(({ id, rules }) => ({ event: id, name: rules.name, rules }));
  return [...events, ...listsOf(tournament.rules).map(({ kind, name, rules }) => ({ list: kind, name, rules }))];
}

/** What the whole field's prizes and the divisions' come to. */
export const promisedBy = ({ prizes, divisions }: Contest): Cents =>
  sum([...prizes, ...divisions.flatMap((division) => division.prizes)]);

export function changeContest(
  api: Client,
  id: number,
  contest: NamedContest,
  change: Partial<Contest>,
): Promise<unknown> {
  return contest.list === undefined
    ? api.tournaments.changeEvent(id, contest.event, change)
    : api.tournaments.change(id, { rules: { [contest.list]: { ...contest.rules, ...change } } });
}
