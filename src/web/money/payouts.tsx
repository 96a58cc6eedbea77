import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../competition/currency.ts";
import { sum } from "../../competition/numbers.ts";
import type { NewBookEntry } from "../../protocol/schemas/league/money.ts";
import type { Payouts as AllPayouts, Payout } from "../../protocol/schemas/league/money-views.ts";
import { payoutsReport, prizeOwedBack } from "../../reports/book.ts";
import { api } from "../app/session.ts";
import { FormDialog } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";
import { holderOf, type TabProps, useMoney } from "./book.ts";
import { PrintOrSave, Report } from "./report.tsx";

type Show = (amount: number) => string;

/** Money that is to change hands. It keeps the reading that it came from, so that no figure moves under an open dialog. */
interface Handover {
  readonly title: string;
  readonly text: string;
  readonly submit: string;
  readonly entries: readonly NewBookEntry[];
  readonly etag: string;
}

function handoversOf({ teams, waitsFor, etag }: AllPayouts, show: Show): Handover[] {
  if (waitsFor !== null) return [];
  const collections = teams.flatMap(({ bowlers }) => bowlers.filter((payout) => prizeOwedBack(payout) > 0));
  const toCollect = collections.map((payout) => ({
    title: `Collect from ${payout.name}`,
    text: `Take back ${show(prizeOwedBack(payout))}. ${payout.name} was paid ${show(payout.received)}, and has won ${show(payout.prize)}.`,
    submit: "Record as paid back",
    entries: [{ kind: "repayment" as const, amount: prizeOwedBack(payout), ...holderOf(payout) }],
    etag,
  }));
  const toPay = teams.map(({ team, bowlers }) => ({
    title: `Pay ${team ?? "those on no team"}`,
    text: `Hand over ${show(sum(bowlers.map(({ net }) => Math.max(0, net))))}. Arrears are kept from each bowler's own prize, and what was overpaid is refunded.`,
    submit: "Record as paid",
    entries: bowlers.flatMap(({ settlement }) => settlement),
    etag,
  }));
  return [...toCollect, ...toPay].filter(({ entries }) => entries.length > 0);
}

export function Payouts({ league: { id }, book }: TabProps): JSX.Element {
  const { value: payouts, error } = useMoney(id, ["payouts"], () => api().money.payouts(id));
  const [chosen, setChosen] = useState<Handover>();
  if (!payouts) return <Loading error={error} />;
  const show: Show = (amount) => formatMoney(amount, book.terms.currency);
  return (
    <>
      <PrintOrSave id={id} query={{ report: "payouts" }} />
      <Cautions payouts={payouts} show={show} />
      <div class="actions small">
        {handoversOf(payouts, show).map((handover) => (
          <button key={handover.title} type="button" onClick={() => setChosen(handover)}>
            {handover.title}
          </button>
        ))}
      </div>
      <Report tables={payoutsReport(payouts, book.terms.currency)} />
      {chosen && (
        <FormDialog
          title={chosen.title}
          submit={chosen.submit}
          onSubmit={(api) => api.money.record(id, { entries: chosen.entries }, { ifMatch: chosen.etag })}
          onClose={() => setChosen(undefined)}
        >
          <p>{chosen.text}</p>
        </FormDialog>
      )}
    </>
  );
}

function Cautions({ payouts, show }: { readonly payouts: AllPayouts; readonly show: Show }): JSX.Element {
  const { teams, waitsFor, ties, left, rounding } = payouts;
  const feesBeyondPrize = (payout: Payout): number => Math.max(0, -payout.net) - prizeOwedBack(payout);
  const debts = sum(teams.flatMap(({ bowlers }) => bowlers.map(feesBeyondPrize)));
  const cautions = [...ties];
  if (left + rounding < 0) cautions.push(`The prizes come to ${show(-left - rounding)} more than the fund.`);
  if (waitsFor === null && debts > 0)
    cautions.push(
      `The fund counts on ${show(debts)} of fees that are owed beyond the bowlers' prizes. Collect them before you pay, or waive them and lower the prizes.`,
    );
  return (
    <>
      {waitsFor && (
        <p>
          {waitsFor} Nobody is paid until they are. These figures follow today's standings, and net the whole season's
          fees.
        </p>
      )}
      {cautions.map((caution) => (
        <p key={caution} class="behind">
          {caution}
        </p>
      ))}
    </>
  );
}
