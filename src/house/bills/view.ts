import { type Currency, countAlike } from "../../competition/currency.ts";
import { afterDeposit, type Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import type { Bill } from "../../protocol/schemas/bills.ts";
import { bookingLog } from "../bookings/booking-log.ts";
import { isoMoment } from "../calendar.ts";
import { findGame } from "../games/queries.ts";
import { currentGame } from "../lanes/lanes.ts";
import type { Source } from "../ledger/log.ts";
import {
  type BillSnapshot,
  type BillState,
  billLists,
  type Ending,
  findBill,
  isFree,
  runningBillOf,
} from "./bill-log.ts";
import { endingOf } from "./pricing.ts";
import { ratesOf } from "./rates.ts";

export async function billView(source: Source, { id, state }: BillSnapshot, now: number): Promise<Bill> {
  const ending = state.ending ?? (await endingOf(source, state, await findGame(source, state.game.id), now));
  const lines = [...ending.lines, ...state.extras];
  const total = sum(lines.map(({ amount }) => amount));
  const { payment } = state;
  const { deposit, depositLeft, due } = payment ?? afterDeposit(total, await unusedDeposit(source, ending));
  return {
    id,
    status: statusOf(state),
    lane: ending.lane,
    gameIds: [...state.earlierGames, state.game].map((game) => game.id),
    startedAt: isoMoment(state.startedAt),
    endedAt: state.ending && isoMoment(state.ending.at),
    currency: ending.currency,
    lines,
    total,
    discount: payment?.discount ?? null,
    deposit,
    depositLeft,
    due,
    method: payment?.method ?? null,
    paidAt: payment && isoMoment(payment.at),
    mendings: state.mendings.map(({ at, reason, was }) => ({
      at: isoMoment(at),
      reason,
      due: was.due,
      method: was.method,
    })),
  };
}

function statusOf(bill: BillState): Bill["status"] {
  if (!bill.ending) return "running";
  if (bill.payment) return "paid";
  return isFree(bill) ? "free" : "unpaid";
}

/** A booking's lanes share one deposit. Only a payment uses any of it, so it is never used twice. */
async function unusedDeposit(source: Source, { bookingId, currency }: Omit<Ending, "date">): Promise<Cents> {
  const deposit = bookingId === null ? null : (await source.get(bookingLog, bookingId))?.state.deposit;
  if (bookingId === null || !deposit || !isSameMoney(deposit.currency, currency)) return 0;
  let unused = deposit.amount;
  for (const id of await source.listed(billLists.booking(bookingId)))
    unused -= (await findBill(source, id)).state.payment?.deposit ?? 0;
  return Math.max(0, unused);
}

/** A house may name its currency only after it has taken a deposit. */
const isSameMoney = (one: Currency, other: Currency): boolean =>
  one === other || ((one === null || other === null) && countAlike(one, other));

/** A lane that is not charged for, since the house has no rates or a competition has it, has a bill of nothing. */
export async function billOfLane(source: Source, lane: number, now: number): Promise<Bill> {
  const game = await currentGame(source, lane);
  const bill = await runningBillOf(source, game);
  if (bill) return billView(source, bill, now);
  const { currency } = await ratesOf(source);
  const stay = { lane, gameIds: [game.id], startedAt: isoMoment(game.createdAt), endedAt: null };
  const figures = { currency, lines: [], total: 0, discount: null, ...afterDeposit(0, 0) };
  return { id: null, status: "free", ...stay, ...figures, method: null, paidAt: null, mendings: [] };
}
