import { formatMoney } from "../../competition/currency.ts";
import { afterDeposit } from "../../competition/money.ts";
import type { BillLine, BillMending, BillPayment, Quantities } from "../../protocol/schemas/bills.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { changeGame } from "../games/change.ts";
import { closeLane } from "../games/play.ts";
import { findGame } from "../games/queries.ts";
import type { Draft } from "../ledger/draft.ts";
import { cleanName } from "../names.ts";
import { type BillSnapshot, billLog, findBill, type Payment } from "./bill-log.ts";
import { keepingBills } from "./follow-lanes.ts";
import { ratesOf } from "./rates.ts";
import { billView } from "./view.ts";

const invalid = (reason: string): HouseError => new HouseError("invalid-bill", reason);

async function findUnpaid(draft: Draft, id: number): Promise<BillSnapshot> {
  const bill = await findBill(draft, id);
  if (bill.state.payment) throw new HouseError("bill-paid", `Bill ${id} is paid already. If it is wrong, mend it.`);
  return bill;
}

/** An extra keeps the price at which it was first put on the bill. */
export async function setExtras(draft: Draft, id: number, quantities: Quantities): Promise<BillSnapshot> {
  const bill = await findUnpaid(draft, id);
  const house = await ratesOf(draft);
  const onSale = !bill.state.ending || bill.state.ending.currency === house.currency ? house.extras : [];
  const extras = new Map<string | null, BillLine>(bill.state.extras.map((line) => [line.name, line]));
  const named = new Set<string>();
  for (const { name, quantity } of quantities) {
    if (named.has(name)) throw invalid(`${name} is named twice. Give one quantity for it.`);
    named.add(name);
    const price = extras.get(name)?.price ?? onSale.find((extra) => extra.name === name)?.price;
    if (price === undefined) throw invalid(`The house has no extra called ${name}. The owner adds extras under Rates.`);
    extras.set(name, { kind: "extra", name, quantity, price, amount: price * quantity });
  }
  const kept = [...extras.values()].filter(({ quantity }) => quantity > 0);
  return draft.append(billLog, bill, { type: "extras-set", extras: kept });
}

export async function payBill(draft: Draft, id: number, payment: BillPayment): Promise<BillSnapshot> {
  const { ending, game } = (await findUnpaid(draft, id)).state;
  if (!ending) {
    const onLane = await findGame(draft, game.id);
    await draft.attempt(keepingBills((draft) => changeGame(draft, onLane, () => closeLane(draft, onLane))));
  }
  return recordPayment(draft, await findBill(draft, id), payment, { at: draft.now, date: dayOf(draft.now) });
}

/** The bill keeps what was wrong, with the reason. A payment that is put right stays on the day when it was made. */
export async function mendBill(draft: Draft, id: number, mending: BillMending): Promise<BillSnapshot> {
  const paid = await findBill(draft, id);
  const was = paid.state.payment;
  if (!was) throw new HouseError("bill-not-paid", `Bill ${id} is not paid, so it has no payment to mend.`);
  let bill = draft.append(billLog, paid, { type: "payment-taken-back", reason: cleanName(mending.reason) });
  if (mending.extras) bill = await setExtras(draft, id, mending.extras);
  return mending.payment ? recordPayment(draft, bill, mending.payment, was) : bill;
}

async function recordPayment(
  draft: Draft,
  bill: BillSnapshot,
  given: BillPayment,
  { at, date }: Pick<Payment, "at" | "date">,
): Promise<BillSnapshot> {
  const unpaid = await billView(draft, bill, draft.now);
  const inWords = (amount: number): string => formatMoney(amount, unpaid.currency);
  const discount = given.discount ? { amount: given.discount.amount, reason: cleanName(given.discount.reason) } : null;
  const owed = unpaid.total - (discount?.amount ?? 0);
  if (owed < 0) throw invalid(`The discount is more than the bill, which comes to ${inWords(unpaid.total)}.`);

  const { deposit, depositLeft, due } = afterDeposit(owed, unpaid.deposit + unpaid.depositLeft);
  if (given.due !== undefined && given.due !== due)
    throw new HouseError("bill-changed", `This bill now comes to ${inWords(due)}, not ${inWords(given.due)}.`);
  const method = due === 0 ? null : given.method;
  if (method === undefined) throw invalid(`Say how the ${inWords(due)} was paid.`);
  const payment = { at, date, discount, deposit, depositLeft, due, method };
  return draft.append(billLog, bill, { type: "paid", payment });
}
