import fc from "fast-check";
import { expect, it } from "vitest";
import {
  anotherGame,
  bookedWith,
  charging,
  inChicago,
  onLane,
  party,
  strikes,
} from "../../../test/support/given-bills.ts";
import "../../../test/support/seed.ts";
import { sum } from "../../competition/numbers.ts";
import { takingsSpreadsheet } from "../../reports/bills.ts";
import { deleteGame } from "../bin/games.ts";
import { daysAfter } from "../calendar.ts";
import { extendVisit } from "../desk/visits.ts";
import { HouseError } from "../errors.ts";
import { abandonGame, closeLane } from "../games/play.ts";
import { findGame } from "../games/queries.ts";
import { moveGame } from "../lanes/lanes.ts";
import { billLog } from "./bill-log.ts";
import { mendBill, payBill, setExtras } from "./paying.ts";
import { takingsOn } from "./takings.ts";
import { billView } from "./view.ts";

const LANES = 3;
const DEPOSIT = 4000;
const RATES = [
  { per: "game", price: 450 },
  { per: "hour", price: 2999 },
  { per: "hour", price: 4200, days: ["sat"], from: "23:00", to: "02:30" },
];

/** A plain Saturday night, and the two on which Chicago changes its clocks. */
const evening = fc.constantFrom("2026-09-05T22:30-05:00", "2026-03-07T22:30-06:00", "2026-10-31T22:30-05:00");
const lane = fc.integer({ min: 1, max: LANES });
const id = fc.integer({ min: 1, max: 6 });
const length = fc.constantFrom({ games: 2 }, { minutes: 45 }, { open: true });
const payment = fc.record({
  method: fc.constantFrom("cash", "card", "other"),
  discount: fc.constantFrom(undefined, { amount: 125, reason: "Birthday" }),
});

const command = fc.oneof(
  fc.tuple(length, lane).map((given) => party(...given)),
  fc.tuple(id, lane).map((given) => strikes(...given)),
  lane.map((lane) => anotherGame(lane)),
  fc.tuple(fc.constantFrom(closeLane, deleteGame, abandonGame), lane).map((given) => onLane(...given)),
  fc.tuple(lane, length).map((given) => onLane(extendVisit, ...given)),
  fc.tuple(id, lane).map(
    ([id, lane]) =>
      async (draft) =>
        moveGame(draft, await findGame(draft, id), lane, LANES),
  ),
  id.map((id) => (draft) => setExtras(draft, id, [{ name: "Shoes", quantity: 2 }])),
  { weight: 2, arbitrary: fc.tuple(id, payment).map((given) => (draft) => payBill(draft, ...given)) },
  fc.tuple(id, fc.option(payment)).map(
    ([id, payment]) =>
      (draft) =>
        mendBill(draft, id, { reason: "Slip", payment }),
  ),
);
const steps = fc.array(fc.tuple(fc.nat(30), command), { minLength: 15, maxLength: 30 });

function refused(error) {
  if (!(error instanceof HouseError) || ["claim-held", "stale-snapshot"].includes(error.code)) throw error;
}

async function everyBill(draft) {
  const bills = [];
  for (let id = 1; id <= draft.ids.bill; id++)
    bills.push(await billView(draft, await draft.get(billLog, id), draft.now));
  return bills;
}

const calendar = new Intl.DateTimeFormat("en-CA", { timeZone: "America/Chicago" });
const dayOfBill = ({ paidAt, endedAt }) => calendar.format(new Date(paidAt ?? endedAt));
const sumOf = (items, field) => sum(items.map((item) => item[field]));

it("a day's report equals its bills, across midnight and a change of the clocks", async () => {
  inChicago();
  const addsUp = fc.asyncProperty(evening, steps, async (moment, steps) => {
    const house = await charging(RATES, moment);
    const { draft } = house;
    await house.when(party({ minutes: 90 }, 1), party({ minutes: 90 }, 2), bookedWith(DEPOSIT, [1, 2]));
    for (const [minutes, command] of steps) {
      house.pass(minutes);
      await house.when(command).catch(refused);
    }
    for (let lane = 1; lane <= LANES; lane++) await house.when(onLane(closeLane, lane)).catch(refused);

    const all = (await everyBill(draft)).filter(({ status }) => status !== "free");
    const allPaid = all.filter(({ status }) => status === "paid");
    expect(all.map(({ status }) => status)).not.toContain("running");
    expect(sumOf(allPaid, "deposit")).toBeLessThanOrEqual(DEPOSIT);

    const saturday = moment.slice(0, 10);
    for (const date of [saturday, daysAfter(saturday, 1)]) {
      const report = await takingsOn(draft, date, draft.now);
      const own = all.filter((bill) => dayOfBill(bill) === date);
      const paid = own.filter(({ status }) => status === "paid");
      const figure = (field) => sumOf(report.totals, field);
      const taken = sumOf(paid, "due");
      expect(report.bills).toEqual(own);
      expect(figure("taken")).toBe(taken);
      expect(figure("cash") + figure("card") + figure("other")).toBe(taken);
      expect(figure("games") + figure("time") + figure("extra") - figure("discounts") - figure("deposits")).toBe(taken);
      expect(figure("total") + figure("unpaid")).toBe(sumOf(own, "total"));

      const { columns, rows } = takingsSpreadsheet(report);
      const column = columns.findIndex(({ heading }) => heading === "taken");
      expect(sum(rows.map((row) => row[column].amount))).toBe(taken);
    }
  });
  await fc.assert(addsUp, { numRuns: 100 });
});
