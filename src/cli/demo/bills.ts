import type { Client } from "../../protocol/index.ts";
import type { BillPayment } from "../../protocol/schemas/bills.ts";

const GUESTS = ["Ike", "Joy", "Lou", "May"].map((name) => `${name} (sim)`);

const PAYMENTS: readonly (BillPayment | null)[] = [
  { method: "card", discount: { amount: 500, reason: "Birthday" } },
  { method: "cash" },
  null,
];

/** Sets the rates, and has three parties come and go, of which the last leaves without paying. */
export async function chargeDemoParties({ bills, lanes }: Client): Promise<void> {
  await bills.setRates({
    rates: [
      { per: "game", price: 450 },
      { per: "hour", price: 3000 },
      { per: "hour", price: 4200, name: "Weekend nights", days: ["fri", "sat"], from: "18:00", to: "02:00" },
    ],
    extras: [
      { name: "Shoes", price: 350 },
      { name: "Socks", price: 200 },
    ],
  });
  for (const [index, payment] of PAYMENTS.entries()) {
    const lane = index + 1;
    const players = GUESTS.slice(0, lane + 1).map((name) => ({ name, text: "X 7/ 9- X -8 8/ -6 X X X81" }));
    await lanes.open(lane, { players, visit: lane === 1 ? { minutes: 60 } : { games: 1 } });
    const id = (await bills.ofLane(lane)).id as number;
    await bills.setExtras(id, [{ name: "Shoes", quantity: players.length }]);
    await (payment ? bills.pay(id, payment) : lanes.close(lane));
  }
}
