import type { JSX } from "preact";
import { formatMoney } from "../../competition/money.ts";
import type { PotBooks } from "../../protocol/schemas/pots.ts";
import { optionsOf } from "../ui/choices.tsx";
import { type Column, Table } from "../ui/table.tsx";

const PAYOUT = { prizes: "Prizes", refunds: "Refunds", total: "To pay" };
const BALANCE = { taken: "Taken", prizes: "Prizes", refunds: "Refunds", kept: "Kept", rounding: "Rounding" };

function amounts<Part extends string>(heads: Record<Part, string>): Column<Record<Part, number>>[] {
  return optionsOf(heads).map(([part, head]) => ({ head, class: "figure", cell: (row) => formatMoney(row[part]) }));
}

/** What each bowler is owed, with room to sign for it, and where each pot's money went. */
export function Payouts({ books }: { readonly books: PotBooks }): JSX.Element {
  const { payouts, pots, balance, decided, seed } = books;
  return (
    <>
      <div class="actions">
        <button type="button" onClick={() => print()}>
          Print
        </button>
      </div>
      {!decided && <p class="refusal">Some pots are not decided yet, so this list is not final.</p>}
      {pots.map(
        ({ id, name, balance: { kept } }) =>
          kept < 0 && (
            <p key={id} class="refusal">
              {name} pays {formatMoney(-kept)} more than it took.
            </p>
          ),
      )}
      <Table
        class="pot-payouts"
        aria-label="Payout list"
        rows={payouts}
        columns={[
          {
            head: "Bowler",
            namesRow: true,
            cell: ({ name, why }) => (
              <>
                {name}
                <small class="muted">{why.join("; ")}</small>
              </>
            ),
          },
          ...amounts(PAYOUT),
          { head: "Received", class: "received", cell: () => null },
        ]}
      />
      <div class="pots-scroll">
        <Table
          aria-label="Balance"
          rows={[...pots, { name: "All pots", balance }].map(({ name, balance }) => ({ name, ...balance }))}
          columns={[{ head: "Pot", namesRow: true, cell: ({ name }) => name }, ...amounts(BALANCE)]}
        />
      </div>
      {seed !== null && <p class="muted">Drawn with seed {seed}.</p>}
    </>
  );
}
