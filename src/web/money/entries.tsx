import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../competition/currency.ts";
import type { Client } from "../../protocol/index.ts";
import type { EntryKind } from "../../protocol/schemas/league/money.ts";
import type { BookEntry } from "../../protocol/schemas/league/money-views.ts";
import { entriesReport, KIND_NAMES, OF_AN_ACCOUNT } from "../../reports/book.ts";
import { api } from "../app/session.ts";
import { dayName, joined } from "../app/words.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { DateField, TextField } from "../ui/fields.tsx";
import { Form, FormDialog } from "../ui/form.tsx";
import { MoneyField, readAmount } from "../ui/money-field.tsx";
import type { Work } from "../ui/mutation.ts";
import { Loading } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";
import { holderOf, type TabProps, useMoney } from "./book.ts";
import { PrintOrSave, Report } from "./report.tsx";

const PAGE_SIZE = 50;

export function Entries({ league, book }: TabProps): JSX.Element {
  const { id } = league;
  const { value, error } = useMoney(id, ["entries"], () => api().money.entries(id));
  const [shown, setShown] = useState(PAGE_SIZE);
  const [wrong, setWrong] = useState<BookEntry>();
  if (!value) return <Loading error={error} />;
  const show = (amount: number): string => formatMoney(amount, book.terms.currency);
  const inWords = ({ kind, name, amount, week, note }: BookEntry): string =>
    joined(KIND_NAMES[kind], name, show(amount), week !== null && `week ${week}`, note);
  const reversalOf = (entry: BookEntry): JSX.Element | string =>
    entry.reversal ? (
      joined(`Reversed ${dayName(entry.reversal.date)}`, entry.reversal.madeBy, entry.reversal.note)
    ) : (
      <button type="button" aria-label={`Reverse entry ${entry.id}`} onClick={() => setWrong(entry)}>
        Reverse
      </button>
    );
  return (
    <>
      <NewBookEntry league={league} book={book} />
      <PrintOrSave id={id} query={{ report: "entries" }} />
      <section class="card stack not-printed small">
        <h2>Balance: {show(book.totals.balance)}</h2>
        <Table
          rows={value.entries.slice(-shown).reverse()}
          keyOf={({ id }) => id}
          columns={[
            { cell: ({ date }) => dayName(date) },
            { cell: (entry) => (entry.reversal ? <s>{inWords(entry)}</s> : inWords(entry)) },
            { class: "muted", cell: ({ madeBy }) => madeBy ?? "" },
            { class: "figure", cell: reversalOf },
          ]}
        />
        {shown < value.entries.length && (
          <button type="button" onClick={() => setShown(4 * shown)}>
            Show earlier entries
          </button>
        )}
      </section>
      <div class="only-printed">
        <Report tables={entriesReport(value.entries, book.terms.currency)} />
      </div>
      {wrong && <Reversal id={id} entry={wrong.id} what={inWords(wrong)} onClose={() => setWrong(undefined)} />}
    </>
  );
}

function Reversal({
  id,
  entry,
  what,
  onClose,
}: {
  id: number;
  entry: number;
  what: string;
  onClose(): void;
}): JSX.Element {
  const draft = useDraft({ key: `reversal ${entry}`, title: `Reversing entry ${entry}`, blank: { note: "" } });
  const reverse: Work = (api) => api.money.reverse(id, entry, draft.values);
  return (
    <FormDialog
      title={`Reverse entry ${entry}`}
      submit="Reverse it"
      danger
      draft={draft}
      onSubmit={reverse}
      onClose={onClose}
    >
      <p>{what}. It stays in the book, and no longer counts.</p>
      <TextField label="Why" maxLength={200} {...draft.field("note")} />
    </FormDialog>
  );
}

function NewBookEntry({ league, book }: TabProps): JSX.Element {
  const { currency } = book.terms;
  const blank = {
    kind: "income" as EntryKind,
    name: "",
    week: undefined as number | undefined,
    amount: "",
    date: "",
    note: "",
  };
  const draft = useDraft({ key: "entry", title: "A new entry", blank });
  const { kind, name, week, amount, date, note } = draft.values;
  const needsAccount = OF_AN_ACCOUNT.includes(kind);

  async function save(api: Client): Promise<void> {
    const account = book.accounts.find((account) => account.name === name);
    if (needsAccount && !account) throw new Error("Choose whose it is.");
    const holder = needsAccount && account ? holderOf(account) : {};
    const entry = {
      kind,
      amount: readAmount(amount, currency),
      note,
      ...holder,
      ...(week && { week }),
      ...(date && { date }),
    };
    await api.money.record(league.id, { entries: [entry] });
  }
  const names = book.accounts.map(({ name }) => [name, name] as const).sort(([a], [b]) => a.localeCompare(b));
  const nights = league.weeks.map(({ week }) => [week, `Week ${week}`] as const);
  return (
    <section class="card not-printed">
      <Form submit="Record" draft={draft} onSubmit={save}>
        <div class="fields">
          <Select
            label="Kind"
            options={optionsOf(KIND_NAMES).filter(([own]) => own !== "count")}
            {...draft.field("kind")}
          />
          {needsAccount && <Select label="Whose" options={[["", "Choose"], ...names]} {...draft.field("name")} />}
          <MoneyField label="Amount" currency={currency} {...draft.field("amount")} />
          <TextField label="Note" maxLength={200} {...draft.field("note")} />
          <DateField label="Date, if not today" {...draft.field("date")} />
          <Select<number | undefined>
            label="In the cash of"
            options={[[undefined, "No night"], ...nights]}
            {...draft.field("week")}
          />
        </div>
      </Form>
    </section>
  );
}
