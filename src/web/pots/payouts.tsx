import type { JSX } from "preact";
import { formatMoney } from "../../competition/money.ts";
import type { PotBooks } from "../../protocol/schemas/pots.ts";

const PARTS = { taken: "Taken", prizes: "Prizes", refunds: "Refunds", kept: "Kept", rounding: "Rounding" };

const headings = (words: readonly string[]): JSX.Element[] =>
  words.map((word) => (
    <th key={word} class="figure">
      {word}
    </th>
  ));

const amounts = (cents: readonly number[]): JSX.Element[] =>
  cents.map((amount, index) => (
    <td key={index} class="figure">
      {formatMoney(amount)}
    </td>
  ));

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
      <table class="pot-payouts" aria-label="Payout list">
        <thead>
          <tr>
            <th>Bowler</th>
            {headings(["Prizes", "Refunds", "To pay"])}
            <th class="received">Received</th>
          </tr>
        </thead>
        <tbody>
          {payouts.map(({ bowlerId, name, prizes, refunds, total, why }) => (
            <tr key={bowlerId}>
              <th scope="row">
                {name}
                <small class="muted">{why.join("; ")}</small>
              </th>
              {amounts([prizes, refunds, total])}
              <td class="received" />
            </tr>
          ))}
        </tbody>
      </table>
      <div class="pots-scroll">
        <table aria-label="Balance">
          <thead>
            <tr>
              <th>Pot</th>
              {headings(Object.values(PARTS))}
            </tr>
          </thead>
          <tbody>
            {[...pots, { id: 0, name: "All pots", balance }].map(({ id, name, balance: own }) => (
              <tr key={id}>
                <th scope="row">{name}</th>
                {amounts([own.taken, own.prizes, own.refunds, own.kept, own.rounding])}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {seed !== null && <p class="muted">Drawn with seed {seed}.</p>}
    </>
  );
}
