import type { JSX } from "preact";
import { formatMoney } from "../../competition/currency.ts";
import type { PotBooks } from "../../protocol/schemas/pots.ts";
import { balanceTable } from "../../reports/tournament.ts";
import { Figures } from "../league/sections.tsx";
import { optionsOf } from "../ui/choices.tsx";
import { Table } from "../ui/table.tsx";

const PAYOUT = { prizes: "Prizes", refunds: "Refunds", total: "To pay" };

/** What each bowler is owed, with room to sign for it, and where each pot's money went. */
export function Payouts({ books }: { readonly books: PotBooks }): JSX.Element {
  const { payouts, pots, balance, decided, seed, currency } = books;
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
              {name} pays {formatMoney(-kept, currency)} more than it took.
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
          ...optionsOf(PAYOUT).map(([part, head]) => ({
            head,
            class: "figure",
            cell: (row: (typeof payouts)[number]) => formatMoney(row[part], currency),
          })),
          { head: "Received", class: "received", cell: () => null },
        ]}
      />
      <div class="pots-scroll">
        <Figures table={balanceTable([...pots, { name: "All pots", balance }], currency, "Pot")} />
      </div>
      {seed !== null && <p class="muted">Drawn with seed {seed}.</p>}
    </>
  );
}
