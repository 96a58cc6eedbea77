import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amountsIn } from "../../competition/currency.ts";
import { sum } from "../../competition/numbers.ts";
import * as reports from "../../protocol/money-tables.ts";
import type { Payouts as AllPayouts, Statement } from "../../protocol/schemas/money-views.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { Loading } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { rereadBook, type TabProps, useMoney } from "./book.ts";
import { Choice, Tick } from "./fields.tsx";
import { PrintOrSave, Report } from "./report.tsx";

export function Accounts({ league, book }: TabProps): JSX.Element {
  const [onlyArrears, setOnlyArrears] = useState(true);
  const tables = onlyArrears ? reports.arrearsReport(book) : reports.accountsReport(book);
  const { currency } = book.terms;
  return (
    <>
      <div class="actions">
        <Tick label="Only those who are behind" value={onlyArrears} onChange={setOnlyArrears} />
        <PrintOrSave id={league.id} query={{ report: onlyArrears ? "arrears" : "accounts" }} />
      </div>
      <Report tables={tables} currency={currency} />
      <p>Lineage owed to the house so far: {amountsIn(currency)(book.totals.lineageOwed)}</p>
    </>
  );
}

export function Statements({ league: { id }, book }: TabProps): JSX.Element {
  const bowlers = book.accounts.flatMap(({ bowlerId, name, season, paid }) =>
    bowlerId && (season || paid) ? [[bowlerId, name] as const] : [],
  );
  const [bowlerId, setBowlerId] = useState(bowlers[0]?.[0]);
  const { value, error } = useMoney(id, ["statements", bowlerId], async () => {
    const statements: Statement[] = [];
    for (const [own] of bowlers)
      if (!bowlerId || own === bowlerId) statements.push(await api().money.statement(id, own));
    return statements;
  });
  return (
    <>
      <div class="actions">
        <Choice<number | undefined>
          label="Bowler"
          value={bowlerId}
          among={[[undefined, "Everybody, a page each"], ...bowlers]}
          onChange={setBowlerId}
        />
        <PrintOrSave id={id} query={{ report: "statement", ...(bowlerId && { bowlerId }) }} />
      </div>
      <div class="statements">
        {value ? (
          <Report tables={value.flatMap(reports.statementReport)} currency={book.terms.currency} />
        ) : (
          <Loading error={error} />
        )}
      </div>
    </>
  );
}

const settlementOf = ({ bowlers }: AllPayouts["teams"][number]) => bowlers.flatMap(({ settlement }) => settlement);

export function Payouts({ league: { id }, book }: TabProps): JSX.Element {
  const { value: payouts, error } = useMoney(id, ["payouts"], () => api().money.payouts(id));
  const [paying, setPaying] = useState<AllPayouts["teams"][number] & { reference: string }>();
  if (!payouts) return <Loading error={error} />;
  const { currency } = book.terms;
  const unpaid = book.over ? payouts.teams.filter((team) => settlementOf(team).length > 0) : [];

  async function pay(team: NonNullable<typeof paying>): Promise<void> {
    await api().money.record(id, { entries: settlementOf(team), reference: `${team.reference}, team ${team.teamId}` });
    await rereadBook(id);
    setPaying(undefined);
  }
  return (
    <>
      <PrintOrSave id={id} query={{ report: "payouts" }} />
      {!book.over && <p>The season is not over. These follow today's standings, and net the whole season's fees.</p>}
      <div class="actions small">
        {unpaid.map((team) => (
          <button key={team.teamId} type="button" onClick={() => setPaying({ ...team, reference: payouts.reference })}>
            Pay {team.team ?? "those on no team"}
          </button>
        ))}
      </div>
      <Report tables={reports.payoutsReport(payouts)} currency={currency} />
      {paying && (
        <Dialog title={`Pay ${paying.team ?? "those on no team"}`} onClose={() => setPaying(undefined)}>
          <Form submit="Record as paid" onSubmit={() => pay(paying)}>
            <p>
              Hand over {amountsIn(currency)(sum(paying.bowlers.map(({ net }) => Math.max(0, net))))}. Arrears are kept
              from each bowler's own prize, and what was overpaid is refunded.
            </p>
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function FinalStatement({ league, book }: TabProps): JSX.Element {
  return (
    <>
      <PrintOrSave id={league.id} query={{ report: "final" }} />
      <Report tables={reports.finalReport(book)} currency={book.terms.currency} />
    </>
  );
}
