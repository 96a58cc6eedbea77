import type { JSX } from "preact";
import { formatMoney } from "../../../competition/currency.ts";
import type { Cents } from "../../../competition/money.ts";
import { balanceTable, payoutTable } from "../../../reports/tournament.ts";
import { namesOf } from "../../../tournament/entrants.ts";
import { countsInLists, listsOf } from "../../../tournament/rules.ts";
import { useQuery } from "../../data/cache.ts";
import { Sections } from "../../league/sections.tsx";
import { Loading } from "../../ui/notice.tsx";
import { payoutsQuery, type Shown } from "../queries.ts";
import { contestsOf, promisedBy } from "./contests.ts";

/** A prize list stays as it was saved, while late entries and refunds move its fund. */
function mismatchesOf(tournament: Shown["tournament"], funds: readonly { name: string; fund: Cents }[]): string[] {
  const show = (amount: Cents): string => formatMoney(amount, tournament.rules.currency);
  return contestsOf(tournament).flatMap(({ name, rules }) => {
    const fund = funds.find((own) => own.name === name)?.fund ?? 0;
    const promised = promisedBy(rules);
    if (promised === fund) return [];
    const list = promised === 0 ? "no prizes yet" : `its prizes come to ${show(promised)}`;
    return `${name} has a prize fund of ${show(fund)}, and ${list}. You can change that under Prizes.`;
  });
}

export function Payouts({ tournament }: Shown): JSX.Element {
  const { value, error } = useQuery(payoutsQuery(tournament.id));
  if (!value) return <Loading error={error} />;
  const { payouts, events, balance, currency } = value;
  const undecided = events.filter(({ decided, balance }) => !decided && balance.taken > 0).map(({ name }) => name);
  const empty = tournament.events.flatMap(({ rules, entries }) =>
    countsInLists(rules) && entries.length === 0 ? rules : [],
  );
  const list = { title: "Payout list", tables: [payoutTable(payouts, currency)], isWide: true };
  const books = {
    title: "Balance",
    tables: [balanceTable([...events, { name: "In all", balance }], currency)],
    isWide: true,
  };
  return (
    <>
      <div class="actions">
        <button type="button" onClick={() => print()}>
          Print
        </button>
      </div>
      {undecided.length > 0 && (
        <p class="card caution">Not decided yet, and so without prizes: {undecided.join(", ")}.</p>
      )}
      {empty.length > 0 && listsOf(tournament.rules).length > 0 && (
        <p class="card caution">
          The lists over all events wait for {namesOf(empty)}, with no entries so far. Remove under Rules any event that
          nobody will bowl.
        </p>
      )}
      {mismatchesOf(tournament, events).map((mismatch) => (
        <p key={mismatch} class="card caution">
          {mismatch}
        </p>
      ))}
      {payouts.length === 0 && <p class="muted">Nothing is to be paid yet.</p>}
      <Sections sections={payouts.length > 0 ? [list, books] : [books]} />
    </>
  );
}
