import type { JSX } from "preact";
import { formatMoney } from "../../competition/currency.ts";
import { sum } from "../../competition/numbers.ts";
import type { Client } from "../../protocol/index.ts";
import type { Collection } from "../../protocol/schemas/league/money-views.ts";
import { cashTable, collectionReport } from "../../reports/book.ts";
import { api } from "../app/session.ts";
import { WeekSelect } from "../league/week-select.tsx";
import { usePinned } from "../ui/address.ts";
import { useDraft } from "../ui/draft.ts";
import { Form } from "../ui/form.tsx";
import { amountIn, MoneyField, readAmount, textOfAmount } from "../ui/money-field.tsx";
import { Loading } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";
import { holderOf, type TabProps, useMoney } from "./book.ts";
import { PrintOrSave, Report } from "./report.tsx";

type Line = Collection["lines"][number];

export function Night({ league, book }: TabProps): JSX.Element {
  const { id } = league;
  const { currency } = book.terms;
  const [week, setWeek] = usePinned(
    "week",
    league.weeks.map(({ week }) => week),
    book.night,
  );
  const { value: night, error } = useMoney(id, ["night", week], () => api().money.collection(id, week));
  return (
    <>
      <div class="actions">
        <WeekSelect label="Night" league={league} value={week} onChange={setWeek} />
        <PrintOrSave id={id} query={{ report: "collection", week }} />
      </div>
      {night?.week === week ? (
        <>
          <div class="envelopes not-printed" key={week}>
            {[...new Set(night.lines.map(({ team }) => team))].map((team) => (
              <Envelope key={team} id={id} currency={currency} night={night} team={team} />
            ))}
            <Cash id={id} currency={currency} night={night} />
            <Report tables={[cashTable(night, currency)]} />
          </div>
          <div class="only-printed">
            <Report tables={collectionReport(night, currency)} />
          </div>
        </>
      ) : (
        <Loading error={error} />
      )}
    </>
  );
}

interface Props {
  readonly id: number;
  readonly currency: string;
  readonly night: Collection;
}

const keyOf = ({ bowlerId }: Line): string => String(bowlerId);

function Envelope({ id, currency, night, team }: Props & { readonly team: string | null }): JSX.Element {
  const lines = night.lines.filter((line) => line.team === team);
  const draft = useDraft({
    key: `envelope ${night.week} ${lines[0]?.teamId}`,
    title: `The envelope of ${team ?? "those on no team"}, week ${night.week}`,
    blank: { counted: "", ...Object.fromEntries(lines.map((line) => [keyOf(line), ""])) } as Record<string, string> & {
      counted: string;
    },
  });
  const { counted } = draft.values;
  const show = (amount: number): string => formatMoney(amount, currency);
  const textOf = (line: Line): string => draft.values[keyOf(line)] ?? "";
  const total = sum(lines.flatMap((line) => amountIn(textOf(line), currency) ?? []));
  const cash = amountIn(counted, currency);
  const difference = cash ? cash - total : 0;
  const mismatch = `The cash is ${show(Math.abs(difference))} ${difference < 0 ? "short" : "over"}.`;

  async function save(api: Client): Promise<void> {
    const entries = lines
      .map((line) => ({
        kind: "payment" as const,
        week: night.week,
        ...holderOf(line),
        amount: readAmount(textOf(line), currency),
      }))
      .filter(({ amount }) => amount > 0);
    readAmount(counted, currency);
    if (entries.length === 0) throw new Error("Type what somebody has paid.");
    if (difference !== 0) throw new Error(`${mismatch} Correct the amounts, or clear the count to record them anyway.`);
    await api.money.record(id, { entries });
  }
  function fill(amountFor: (line: Line) => number): void {
    draft.change(
      Object.fromEntries(lines.map((line) => [keyOf(line), textOfAmount(Math.max(0, amountFor(line)), currency)])),
    );
  }

  return (
    <section class="card stack" aria-label={team ?? "On no team"}>
      <div class="page-head small">
        <h2>{team ?? "On no team"}</h2>
        <div class="actions">
          <button type="button" onClick={() => fill(({ fee, paid }) => fee - paid)}>
            One week each
          </button>
          <button type="button" onClick={() => fill(({ owes, paidSince }) => owes - paidSince)}>
            All owed
          </button>
        </div>
      </div>
      <Form submit={`Record ${show(total)}`} draft={draft} onSubmit={save}>
        <Table
          rows={lines}
          keyOf={keyOf}
          columns={[
            {
              head: "Bowler",
              cell: ({ name, pastLimit }) => (
                <>
                  {name}
                  {pastLimit && <small class="behind">Past the limit</small>}
                </>
              ),
            },
            {
              head: "Owes",
              class: "figure",
              cell: ({ owes, paidSince }) => (
                <>
                  {show(owes)}
                  {owes > 0 && paidSince > 0 && <small class="since">{show(paidSince)} paid since</small>}
                </>
              ),
            },
            { head: "Paid tonight", class: "figure", cell: ({ paid }) => paid > 0 && show(paid) },
            {
              head: "Pays now",
              class: "figure",
              cell: (line) => (
                <MoneyField
                  hideLabel
                  label={`${line.name} pays`}
                  currency={currency}
                  value={textOf(line)}
                  onChange={(text) => draft.change({ [keyOf(line)]: text })}
                />
              ),
            },
          ]}
        >
          <tr>
            <td colSpan={3}>
              Counted in the envelope
              <small class="behind" role="status">
                {difference !== 0 && mismatch}
              </small>
            </td>
            <td>
              <MoneyField hideLabel label="Counted in the envelope" currency={currency} {...draft.field("counted")} />
            </td>
          </tr>
        </Table>
      </Form>
    </section>
  );
}

function Cash({ id, currency, night }: Props): JSX.Element {
  const { week } = night;
  const draft = useDraft({ key: `cash ${week}`, title: `The cash of week ${week}`, blank: { counted: "" } });
  const { counted } = draft.values;
  const unpaid = night.lineageDue - night.lineagePaid;
  async function saveCount(api: Client): Promise<void> {
    if (!counted.trim()) throw new Error("Type what you have counted.");
    await api.money.record(id, { entries: [{ kind: "count", week, amount: readAmount(counted, currency) }] });
  }
  return (
    <section class="card stack">
      <h2>The end of the night</h2>
      <Form submit="Compare with the book" draft={draft} onSubmit={saveCount}>
        <MoneyField label="All the cash and cheques, before lineage" currency={currency} {...draft.field("counted")} />
      </Form>
      {unpaid > 0 && (
        <Form
          submit={`Record ${formatMoney(unpaid, currency)} of lineage as paid`}
          onSubmit={(api) => api.money.record(id, { entries: [{ kind: "lineage", week, amount: unpaid }] })}
        />
      )}
    </section>
  );
}
