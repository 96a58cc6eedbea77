import type { JSX } from "preact";
import { formatMoney } from "../../competition/currency.ts";
import type { Statement } from "../../protocol/schemas/league/money-views.ts";
import * as reports from "../../reports/book.ts";
import { api } from "../app/session.ts";
import { PdfLinks } from "../handouts/pdf-links.tsx";
import { useAddress } from "../ui/address.ts";
import { Select } from "../ui/choices.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { Loading } from "../ui/notice.tsx";
import { type TabProps, useMoney } from "./book.ts";
import { PrintOrSave, Report } from "./report.tsx";

export function Accounts({ league, book }: TabProps): JSX.Element {
  const [whose, setWhose] = useAddress("accounts");
  const onlyArrears = whose !== "all";
  const tables = onlyArrears ? reports.arrearsReport(book) : reports.accountsReport(book);
  const { currency } = book.terms;
  return (
    <>
      <div class="actions">
        <Checkbox
          label="Only those who are behind"
          value={onlyArrears}
          onChange={(only) => setWhose(only ? "" : "all")}
        />
        <PrintOrSave id={league.id} query={{ report: onlyArrears ? "arrears" : "accounts" }} />
      </div>
      <Report tables={tables} />
      <p>Lineage still owed to the house: {formatMoney(book.totals.lineageOwed, currency)}</p>
    </>
  );
}

export function Statements({ league: { id }, book }: TabProps): JSX.Element {
  const bowlers = book.accounts.flatMap(({ bowlerId, name, season, paid }) =>
    bowlerId && (season || paid) ? [[bowlerId, name] as const] : [],
  );
  const [chosen, choose] = useAddress("bowler");
  const bowlerId = chosen === "all" ? undefined : (bowlers.find(([own]) => String(own) === chosen) ?? bowlers[0])?.[0];
  const { value, error } = useMoney(id, ["statements", bowlerId], async () => {
    const statements: Statement[] = [];
    for (const [own] of bowlers)
      if (!bowlerId || own === bowlerId) statements.push(await api().money.statement(id, own));
    return statements;
  });
  return (
    <>
      <div class="actions">
        <Select<number | undefined>
          label="Bowler"
          value={bowlerId}
          options={[[undefined, "Everybody, a page each"], ...bowlers]}
          onChange={(own) => choose(own ?? "all")}
        />
        <PrintOrSave id={id} query={{ report: "statement", ...(bowlerId && { bowlerId }) }} />
        <div class="actions small">
          <PdfLinks path={`/leagues/${id}/money/statements.pdf`} query={{ bowlerId }} />
        </div>
      </div>
      <div class="statements">
        {value ? (
          <Report tables={value.flatMap((statement) => reports.statementReport(statement, book.terms.currency))} />
        ) : (
          <Loading error={error} />
        )}
      </div>
    </>
  );
}

export function FinalStatement({ league, book }: TabProps): JSX.Element {
  return (
    <>
      <PrintOrSave id={league.id} query={{ report: "final" }} />
      <Report tables={reports.finalReport(book)} />
    </>
  );
}
