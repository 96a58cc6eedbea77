import type { JSX } from "preact";
import type { PotBooks } from "../../protocol/schemas/pots.ts";
import { payoutWarnings, potBalanceTable, potPayoutTable } from "../../reports/pots.ts";
import { Figures } from "../league/sections.tsx";

/** What each bowler is owed, and where each pot's money went. */
export function Payouts({ books }: { readonly books: PotBooks }): JSX.Element {
  const { decided, seed } = books;
  return (
    <>
      {decided && (
        <div class="actions">
          <button type="button" onClick={() => print()}>
            Print
          </button>
        </div>
      )}
      {payoutWarnings(books).map((warning, index) => (
        <p key={index} class="refusal">
          {warning}
        </p>
      ))}
      <section class="pot-payouts" aria-label="Payout list" data-final={decided || undefined}>
        <Figures table={potPayoutTable(books)} />
      </section>
      <div class="pots-scroll">
        <Figures table={potBalanceTable(books)} />
      </div>
      {seed !== null && <p class="muted">Drawn with seed {seed}.</p>}
    </>
  );
}
