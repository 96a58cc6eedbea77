import { someOf } from "../../../tournament/entrants.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { LogEvent } from "../log/events.ts";
import type { TournamentState } from "../log/state.ts";
import { resultsOfState } from "../reading/results.ts";

/** A prize that is shown may have been handed over, so a change of who competes asks before it takes any of one back. */
export function askAboutPrizesWon(
  draft: Draft,
  before: TournamentState,
  events: readonly LogEvent[],
  after: TournamentState,
): void {
  if (!events.some((event) => changesWhoCompetes(event, before))) return;
  const was = resultsOfState(before);
  if (was.balance.prizes === 0) return;
  const now = resultsOfState(after);

  const prizesNow = new Map(now.payouts.map(({ name, prizes }) => [name, prizes]));
  const losers = was.payouts.filter(({ name, prizes }) => prizes > (prizesNow.get(name) ?? 0)).map(({ name }) => name);
  if (losers.length === 0) return;
  const undecided = new Set(now.events.flatMap(({ name, decided }) => (decided ? [] : name)));
  const reopened = was.events.flatMap(({ name, decided }) => (decided && undecided.has(name) ? name : []));
  const won = `${someOf(losers)} ${losers.length === 1 ? "has won a prize" : "have won prizes"}`;
  draft.putAtStake(
    reopened.length > 0
      ? `${won}. This would reopen ${someOf(reopened)}, and those prizes would wait again.`
      : `${won}, which this would lower or pass to somebody else.`,
  );
}

/** A corrected score, average or rule is meant to change the result, and is not asked about. */
function changesWhoCompetes(event: LogEvent, { events, bowlers }: TournamentState): boolean {
  switch (event.type) {
    case "event-set":
      return events.every(({ id }) => id !== event.id);
    case "entries-set": {
      const known = events.find(({ id }) => id === event.event)?.entries;
      return event.entries.some(({ id, withdrewIn, refunded }) => {
        const was = known?.get(id);
        return was?.withdrewIn !== withdrewIn || was.refunded !== refunded;
      });
    }
    case "bowlers-set":
      return event.bowlers.some(
        ({ bowlerId, optsInto }) => optsInto && optsInto.join() !== (bowlers.get(bowlerId)?.optsInto ?? []).join(),
      );
    default:
      return false;
  }
}
