import "./bills.css";
import { type JSX, render } from "preact";
import type { Bill } from "../../protocol/schemas/bills.ts";
import { mendingNotes, receiptTable } from "../../reports/bills.ts";
import { houseZone } from "../app/session.ts";
import { joined, momentName } from "../app/words.ts";
import { Figures } from "../league/sections.tsx";

export function Receipt({ bill }: { readonly bill: Bill }): JSX.Element {
  return (
    <div class="receipt">
      <p class="muted">{joined(`Bill ${bill.id}`, `Lane ${bill.lane}`, momentName(bill.paidAt ?? bill.startedAt))}</p>
      <Figures table={receiptTable(bill)} />
      {mendingNotes(bill, houseZone()).map((note, index) => (
        <p key={index} class="muted">
          {note}
        </p>
      ))}
    </div>
  );
}

/** The receipt is all that goes on the paper, whichever page it is printed from. */
export function printReceipt(bill: Bill, houseName: string): void {
  const paper = document.querySelector(".receipt-paper") ?? document.body.appendChild(document.createElement("div"));
  paper.className = "receipt-paper";
  render(
    <>
      <h1>{houseName}</h1>
      <Receipt bill={bill} />
    </>,
    paper,
  );
  document.body.classList.add("printing-receipt");
  addEventListener("afterprint", () => document.body.classList.remove("printing-receipt"), { once: true });
  print();
}
