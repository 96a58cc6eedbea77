import { expect } from "vitest";

// Open visits pay by the game whenever there are rates, so that little of what is read depends on the clock.
const RATES = [
  [{ per: "game", price: 450 }],
  [
    { per: "game", price: 500 },
    { per: "hour", price: 3000 },
  ],
];

const anyPayment = ({ pick }) => ({
  method: pick(["cash", "card"]),
  discount: pick([undefined, undefined, { amount: 50, reason: "Birthday" }]),
});
const anyOwed = ({ bills }, dice) => dice.pick([...bills.running, ...bills.unpaid].filter(({ id }) => id));

export const commands = {
  setRates: {
    weight: 2,
    run: ({ pinfall, dice }) =>
      pinfall.bills.setRates({ rates: dice.pick(RATES), extras: [{ name: "Shoes", price: dice.pick([300, 350]) }] }),
  },
  setBillExtras: {
    weight: 1,
    run({ pinfall, house, dice }) {
      const bill = anyOwed(house, dice);
      return bill && pinfall.bills.setExtras(bill.id, [{ name: "Shoes", quantity: dice.between(0, 3) }]);
    },
  },
  payBill: {
    weight: 2,
    async run({ pinfall, house, dice, afterwards }) {
      const bill = anyOwed(house, dice);
      if (!bill) return false;
      const paid = await pinfall.bills.pay(bill.id, anyPayment(dice));
      afterwards(({ bills, lanes }) => {
        expect(bills.today.bills).toContainEqual(paid);
        if (bill.status === "running") expect(lanes[bill.lane - 1].game).toBeNull();
      });
    },
  },
  mendBill: {
    weight: 2,
    run({ pinfall, house, dice }) {
      const bill = dice.pick(house.bills.today.bills.filter(({ status }) => status === "paid"));
      return bill && pinfall.bills.mend(bill.id, { reason: "A slip", payment: dice.pick([null, anyPayment(dice)]) });
    },
  },
};
