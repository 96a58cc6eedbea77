import { leagueLog } from "../leagues/log/league-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { bookLog } from "./book-log.ts";
import { heldToWeeks } from "./fee-weeks.ts";

/** Format 2 held a fee to a week's number. From now on it holds to the night that has that number at the upgrade. */
export async function holdFeesToWeeks(draft: Draft, id: number): Promise<void> {
  const book = await draft.get(bookLog, id);
  if (!book?.state.terms.fees.some(({ fromWeek }) => fromWeek > 1)) return;
  const league = await draft.get(leagueLog, id);
  if (league) draft.append(bookLog, book, { type: "terms-set", terms: heldToWeeks(league.state, book.state.terms) });
}
