import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../competition/currency.ts";
import { sum } from "../../competition/numbers.ts";
import type { NewBookEntry } from "../../protocol/schemas/money.ts";
import type { Payouts as AllPayouts } from "../../protocol/schemas/money-views.ts";
import { payoutsReport } from "../../reports/book.ts";
import { api } from "../app/session.ts";
import { FormDialog } from "../ui/form.tsx";
import type { Work } from "../ui/mutation.ts";
import { Loading } from "../ui/notice.tsx";
import { type TabProps, useMoney } from "./book.ts";
import { PrintOrSave, Report } from "./report.tsx";

type Team = AllPayouts["teams"][number];

const settlementOf = ({ bowlers }: Team): NewBookEntry[] => bowlers.flatMap(({ settlement }) => settlement);
const titleOf = ({ team }: Team): string => `Pay ${team ?? "those on no team"}`;

export function Payouts({ league: { id }, book }: TabProps): JSX.Element {
  const { value: payouts, error } = useMoney(id, ["payouts"], () => api().money.payouts(id));
  const [chosen, setChosen] = useState<Team["teamId"]>();
  if (!payouts) return <Loading error={error} />;
  const show = (amount: number): string => formatMoney(amount, book.terms.currency);
  const unpaid = book.over ? payouts.teams.filter((team) => settlementOf(team).length > 0) : [];
  const paying = unpaid.find(({ teamId }) => teamId === chosen);
  const debts = sum(payouts.teams.flatMap(({ bowlers }) => bowlers.map(({ net }) => Math.max(0, -net))));

  const pay =
    (team: Team): Work =>
    (api) =>
      api.money.record(id, { entries: settlementOf(team) }, { ifMatch: payouts.etag });
  return (
    <>
      <PrintOrSave id={id} query={{ report: "payouts" }} />
      {!book.over && <p>The season is not over. These follow today's standings, and net the whole season's fees.</p>}
      {book.over && debts > 0 && (
        <p class="behind">
          The fund counts on {show(debts)} that is owed beyond the bowlers' prizes. Collect it before you pay, or waive
          it and lower the prizes.
        </p>
      )}
      <div class="actions small">
        {unpaid.map((team) => (
          <button key={team.teamId} type="button" onClick={() => setChosen(team.teamId)}>
            {titleOf(team)}
          </button>
        ))}
      </div>
      <Report tables={payoutsReport(payouts, book.terms.currency)} />
      {paying && (
        <FormDialog
          title={titleOf(paying)}
          submit="Record as paid"
          onSubmit={pay(paying)}
          onClose={() => setChosen(undefined)}
        >
          <p>
            Hand over {show(sum(paying.bowlers.map(({ net }) => Math.max(0, net))))}. Arrears are kept from each
            bowler's own prize, and what was overpaid is refunded.
          </p>
        </FormDialog>
      )}
    </>
  );
}
