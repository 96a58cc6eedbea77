import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amountsIn } from "../../competition/currency.ts";
import { entriesReport, KIND_NAMES, OF_AN_ACCOUNT } from "../../protocol/money-tables.ts";
import type { EntryKind } from "../../protocol/schemas/money.ts";
import type { BookEntry } from "../../protocol/schemas/money-views.ts";
import { api } from "../app/session.ts";
import { dayName, joined } from "../app/words.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";
import { AmountField, readAmount } from "./amount-field.tsx";
import { holderOf, rereadBook, type TabProps, useMoney, useRecording } from "./book.ts";
import { Choice, namesOf, TextField } from "./fields.tsx";
import { PrintOrSave, Report } from "./report.tsx";

const PAGE_SIZE = 50;

export function Entries({ league, book }: TabProps): JSX.Element {
  const { id } = league;
  const { value, error } = useMoney(id, ["entries"], () => api().money.entries(id));
  const [shown, setShown] = useState(PAGE_SIZE);
  const [wrong, setWrong] = useState<BookEntry>();
  if (!value) return <Loading error={error} />;
  const show = amountsIn(book.terms.currency);
  const inWords = ({ kind, name, amount, week, note }: BookEntry): string =>
    joined(KIND_NAMES[kind], name, show(amount), week !== null && `week ${week}`, note);
  return (
    <>
      <NewBookEntry league={league} book={book} />
      <PrintOrSave id={id} query={{ report: "entries" }} />
      <section class="card stack not-printed small">
        <h2>Balance: {show(book.totals.balance)}</h2>
        <table>
          <tbody>
            {value.entries
              .slice(-shown)
              .reverse()
              .map((entry) => (
                <tr key={entry.id}>
                  <td>{dayName(entry.date)}</td>
                  <td>{entry.reversal ? <s>{inWords(entry)}</s> : inWords(entry)}</td>
                  <td class="figure">
                    {entry.reversal ? (
                      joined(`Reversed ${dayName(entry.reversal.date)}`, entry.reversal.note)
                    ) : (
                      <button type="button" aria-label={`Reverse entry ${entry.id}`} onClick={() => setWrong(entry)}>
                        Reverse
                      </button>
                    )}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
        {shown < value.entries.length && (
          <button type="button" onClick={() => setShown(4 * shown)}>
            Show earlier entries
          </button>
        )}
      </section>
      <div class="only-printed">
        <Report tables={entriesReport(value.entries)} currency={book.terms.currency} />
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
  const [note, setNote] = useState("");
  async function reverse(): Promise<void> {
    await api().money.reverse(id, entry, { note });
    await rereadBook(id);
    onClose();
  }
  return (
    <Dialog title={`Reverse entry ${entry}`} onClose={onClose}>
      <Form submit="Reverse it" danger onSubmit={reverse}>
        <p>{what}. It stays in the book, and no longer counts.</p>
        <TextField label="Why" value={note} onChange={setNote} />
      </Form>
    </Dialog>
  );
}

function NewBookEntry({ league, book }: TabProps): JSX.Element {
  const { currency } = book.terms;
  const [kind, setKind] = useState<EntryKind>("income");
  const [name, setName] = useState("");
  const [week, setWeek] = useState<number>();
  const [[amount, setAmount], [date, setDate], [note, setNote]] = [useState(""), useState(""), useState("")];
  const record = useRecording(league.id);
  const needsAccount = OF_AN_ACCOUNT.includes(kind);

  async function save(): Promise<void> {
    const account = book.accounts.find((account) => account.name === name);
    if (needsAccount && !account) throw new Error("Choose whose it is.");
    const holder = needsAccount && account ? holderOf(account) : {};
    await record([
      { kind, amount: readAmount(amount, currency), note, ...holder, ...(week && { week }), ...(date && { date }) },
    ]);
    setAmount("");
    setNote("");
  }
  const names = book.accounts.map(({ name }) => [name, name] as const).sort(([a], [b]) => a.localeCompare(b));
  const nights = league.weeks.map(({ week }) => [week, `Week ${week}`] as const);
  return (
    <section class="card not-printed">
      <Form submit="Record" onSubmit={save}>
        <div class="fields">
          <Choice
            label="Kind"
            value={kind}
            among={namesOf(KIND_NAMES).filter(([own]) => own !== "count")}
            onChange={setKind}
          />
          {needsAccount && <Choice label="Whose" value={name} among={[["", "Choose"], ...names]} onChange={setName} />}
          <AmountField label="Amount" currency={currency} text={amount} onInput={setAmount} />
          <TextField label="Note" value={note} onChange={setNote} />
          <TextField type="date" label="Date, if not today" value={date} onChange={setDate} />
          <Choice<number | undefined>
            label="In the cash of"
            value={week}
            among={[[undefined, "No night"], ...nights]}
            onChange={setWeek}
          />
        </div>
      </Form>
    </section>
  );
}
