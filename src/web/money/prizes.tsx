import type { JSX } from "preact";
import { formatMoney } from "../../competition/currency.ts";
import { allottedBy, type Method } from "../../league/money/prize-list.ts";
import { nameOfTable } from "../../league/money/prize-names.ts";
import { fundTable, prizesReport } from "../../reports/book.ts";
import { api } from "../app/session.ts";
import { optionsOf } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, NumberField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { amountIn, RoundingField, readAmount } from "../ui/money-field.tsx";
import type { Work } from "../ui/mutation.ts";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import type { TabProps } from "./book.ts";
import { SpecialFields, TableFields } from "./prize-fields.tsx";
import { PrintOrSave, Report } from "./report.tsx";
import { listFrom, type TypedSpecial, typedFrom } from "./typed-prizes.ts";

const METHOD_NAMES: Readonly<Record<Method, string>> = {
  place: "By place",
  points: "By points",
  "base-and-points": "A base and points",
  "place-and-points": "By place and points",
};
const NEW_SPECIAL: TypedSpecial = { of: "bowlers", feat: "scratchGame", category: null, places: [] };

const replaced = <Item,>(items: readonly Item[], index: number, item: Item | null): Item[] =>
  items.flatMap((old, place) => (place === index ? (item ?? []) : old)) as Item[];

export function Prizes({ league, book }: TabProps): JSX.Element {
  const { id } = league;
  const { currency } = book.terms;
  const draft = useDraft({
    key: "prizes",
    title: "The prize list",
    stored: typedFrom(book.prizes, currency),
    etag: book.etag,
  });
  const { values: typed, change } = draft;
  const proposing = useMutation();
  const show = (amount: number): string => formatMoney(amount, currency);
  // A field that holds no amount is marked, and counts for nothing until it does.
  const soFar = listFrom(typed, (text) => amountIn(text, currency) ?? 0);
  const left = book.budget.fund - allottedBy(soFar, book.tables);
  const unlisted = book.tables.filter((table) => !typed.teams.some((own) => nameOfTable(own) === nameOfTable(table)));
  const categories = [...new Set(league.bowlers.flatMap(({ category }) => category ?? []))];

  async function propose(by: Method): Promise<void> {
    const { teams, specials, minGames } = typedFrom(await api().money.proposePrizes(id, { by }), currency);
    change({ teams, specials, minGames });
  }
  const save: Work = (api) =>
    api.money.setPrizes(
      id,
      listFrom(typed, (text) => readAmount(text, currency)),
    );
  return (
    <>
      <section class="card stack not-printed">
        <div class="actions small">
          Propose a list:
          {optionsOf(METHOD_NAMES).map(([by, name]) => (
            <button key={by} type="button" onClick={() => proposing.run(() => propose(by))}>
              {name}
            </button>
          ))}
        </div>
        <Refusal error={proposing.error} />
        <Form submit="Save the prize list" draft={draft} onSubmit={save}>
          <p class="left-to-allot" role="status" data-over={left < 0 || undefined}>
            {left < 0 ? `${show(-left)} more than the fund` : `${show(left)} left to allot`} of {show(book.budget.fund)}
            {draft.isUnsaved && " · not saved"}
          </p>
          {typed.teams.map((table, index) => (
            <TableFields
              key={index}
              value={table}
              currency={currency}
              onChange={(now) => change({ teams: replaced(typed.teams, index, now) })}
            />
          ))}
          {typed.specials.map((special, index) => (
            <SpecialFields
              key={index}
              value={special}
              currency={currency}
              categories={categories}
              onChange={(now) => change({ specials: replaced(typed.specials, index, now) })}
            />
          ))}
          <div class="actions small">
            {unlisted.map(({ teamCount: _count, ...table }) => (
              <button
                key={nameOfTable(table)}
                type="button"
                onClick={() => change({ teams: [...typed.teams, { ...table, places: [], base: "", pointsPool: "" }] })}
              >
                Add: {nameOfTable(table)}
              </button>
            ))}
            <button type="button" onClick={() => change({ specials: [...typed.specials, NEW_SPECIAL] })}>
              Add a special prize
            </button>
          </div>
          <div class="fields">
            <RoundingField {...draft.field("rounding")} />
            <NumberField
              label="Games for a special prize"
              placeholder={String(league.rules.minGames || "Two thirds")}
              max={999}
              {...draft.field("minGames")}
            />
            <Checkbox label="One special prize each, in this order" {...draft.field("oneSpecialEach")} />
            <Checkbox label="Publish the list, for anybody to read" {...draft.field("published")} />
          </div>
        </Form>
      </section>
      <PrintOrSave id={id} query={{ report: "prizes" }} />
      <Report tables={[...prizesReport(book.prizes, currency), fundTable(book)]} />
    </>
  );
}
