import { beforeEach, describe, expect, it } from "vitest";
import { aLeague, opened } from "../../../test/support/given.ts";
import {
  anotherGame,
  bookedWith,
  charging,
  inChicago,
  onLane,
  party,
  strikes,
} from "../../../test/support/given-bills.ts";
import { deleteGame, restoreGame } from "../bin/games.ts";
import { keepMinutesLeft } from "../desk/clock-jump.ts";
import { extendVisit } from "../desk/visits.ts";
import { abandonGame, closeLane } from "../games/play.ts";
import { findGame } from "../games/queries.ts";
import { moveGame } from "../lanes/lanes.ts";
import { mendBill, payBill, setExtras } from "./paying.ts";
import { setRates } from "./rates.ts";
import { takingsOn } from "./takings.ts";

const GAME = { per: "game", price: 450 };
const HOUR = { per: "hour", price: 3000 };
const NIGHT = { per: "hour", price: 4200, days: ["sat"], from: "18:00", to: "02:00" };
const SATURDAY_NOON = "2026-09-05T12:00-05:00";

const totalsOf = (bills) => bills.map(({ total }) => total);
const paid = (id, payment) => (draft) => payBill(draft, id, payment);
const refusal = (house, command) => house.when(command).catch(({ code }) => code);
const report = ({ draft }, date = "2026-09-05") => takingsOn(draft, date, draft.now);

beforeEach(inChicago);

describe("what a party pays", () => {
  // Two of three bowlers have a ball, and 20 minutes pass: 2 × 4.50, a third of 30.00, or the hour that was asked for.
  it.each([
    [{ games: 2 }, [GAME, HOUR], 900],
    [{ open: true }, [GAME, HOUR], 900],
    [{ minutes: 60 }, [GAME, HOUR], 3000],
    [{ minutes: 60 }, [GAME], 900],
    [{ games: 2 }, [HOUR], 1000],
    [{ open: true }, [{ ...GAME, days: ["mon"] }, HOUR], 1000],
    [{ open: true }, [], 0],
  ])("for %j under %j is %i", async (visit, rates, total) => {
    const house = await charging(rates, SATURDAY_NOON);
    await house.when(party(visit), strikes(2));
    house.pass(20);
    expect((await house.bill()).total).toBe(total);
  });

  it.each([
    ["2026-09-05T17:30-05:00", 60, 1500 + 2100],
    ["2026-09-06T01:30-05:00", 60, 2100 + 1500],
    ["2026-09-05T01:00-05:00", 60, 3000],
    // The clocks go back at 02:00, so the night rate has 90 of these minutes. In March they skip from 02:00 to 03:00.
    ["2026-11-01T01:30-05:00", 120, 6300 + 1500],
    ["2026-03-08T01:30-06:00", 60, 2100 + 1500],
  ])("follows the rates from %s for %i minutes", async (moment, minutes, total) => {
    const house = await charging([NIGHT, HOUR], moment);
    await house.when(party({ minutes }));
    expect((await house.bill()).total).toBe(total);
  });

  it("is for each game at the rate when it began, and nothing for one with no ball", async () => {
    const house = await charging([GAME, { per: "game", price: 600, from: "12:30", to: "23:00" }], SATURDAY_NOON);
    await house.when(party({ open: true }), strikes(3));
    house.pass(40);
    await house.when(anotherGame(), strikes(1), anotherGame(), onLane(moveGame, 1, 2, 2));
    expect((await house.bill(2)).total).toBe(3 * 450 + 600);
  });

  it("leaves out the wait between time up and more time, and a leap of the clock", async () => {
    const house = await charging([HOUR], SATURDAY_NOON);
    await house.when(party({ minutes: 60 }));
    house.pass(75);
    await house.when(onLane(extendVisit, 1, { minutes: 30 }));
    const from = house.draft.now;
    house.pass(600);
    await keepMinutesLeft(house.draft, { from, to: house.draft.now }, 1);
    expect((await house.bill()).total).toBe(4500);
  });

  it("is nothing in a league", async () => {
    const house = await charging([HOUR], SATURDAY_NOON);
    await house.when(aLeague(), opened());
    house.pass(60);
    expect(await house.bill()).toMatchObject({ id: null, total: 0 });
  });

  it("cannot be left in doubt by two rates for the same hours", async () => {
    const house = await charging([], SATURDAY_NOON);
    const rates = [GAME, { per: "game", price: 1, from: "00:00", to: "24:00" }];
    expect(await refusal(house, (draft) => setRates(draft, { rates }))).toBe("invalid-rates");
  });
});

describe("a party that leaves without paying", () => {
  it.each([
    ["its lane is closed", [onLane(closeLane)]],
    ["its game is deleted", [onLane(deleteGame)]],
    ["a new party comes", [onLane(abandonGame), party({ games: 1 })]],
    ["a league comes", [onLane(abandonGame), aLeague(), opened()]],
    ["another is moved there", [onLane(abandonGame), party({ games: 1 }, 2), onLane(moveGame, 2, 1, 2)]],
  ])("leaves its bill when %s, and new rates leave that alone", async (_, commands) => {
    const house = await charging([GAME], SATURDAY_NOON);
    await house.when(party({ open: true }), strikes(2), ...commands);
    await house.when((draft) => setRates(draft, { rates: [{ per: "game", price: 999 }] }));
    expect(totalsOf(await house.unpaid())).toEqual([900]);
  });

  it.each([
    [GAME, [450, 900]],
    [HOUR, [3000]],
  ])("pays for nothing twice if its game comes back, under %j", async (rate, totals) => {
    const house = await charging([rate], SATURDAY_NOON);
    const movedBack = async (draft) => moveGame(draft, await findGame(draft, 1), 1, 2);
    await house.when(party({ minutes: 60 }), strikes(2), onLane(deleteGame), (draft) => restoreGame(draft, 1));
    await house.when(onLane(closeLane), movedBack, strikes(3), onLane(closeLane));
    expect(totalsOf(await house.unpaid())).toEqual(totals);
  });
});

describe("paying", () => {
  it("uses a booking's deposit once over its lanes, and gives it back with a payment", async () => {
    const house = await charging([HOUR], SATURDAY_NOON);
    await house.when(party({ minutes: 60 }), party({ minutes: 60 }, 2), bookedWith(4000, [1, 2]), paid(2, {}));
    expect(await house.bill()).toMatchObject({ deposit: 1000, due: 2000 });
    await house.when((draft) => mendBill(draft, 2, { reason: "Wrong lane", payment: null }));
    expect(await house.bill()).toMatchObject({ deposit: 3000, depositLeft: 1000, due: 0 });
  });

  it.each([
    [{}, "invalid-bill"],
    [{ method: "cash", discount: { amount: 3001, reason: "Friend" } }, "invalid-bill"],
    [{ method: "cash", due: 2950 }, "bill-changed"],
  ])("refuses %j, and leaves the lane open", async (payment, code) => {
    const house = await charging([HOUR], SATURDAY_NOON);
    await house.when(party({ minutes: 60 }));
    expect(await refusal(house, paid(1, payment))).toBe(code);
    expect((await house.bill()).status).toBe("running");
  });

  it("happens once, and is mended on the day when it happened", async () => {
    const house = await charging([HOUR], SATURDAY_NOON);
    const shoes = (draft) => setExtras(draft, 1, [{ name: "Shoes", quantity: 2 }]);
    await house.when(party({ minutes: 60 }), shoes, paid(1, { method: "cash" }));
    expect(await refusal(house, paid(1, { method: "cash" }))).toBe("bill-paid");
    house.pass(24 * 60);
    const payment = { method: "card", discount: { amount: 200, reason: "Birthday" } };
    await house.when((draft) => mendBill(draft, 1, { reason: "It was a card", payment }));
    expect((await report(house)).totals).toMatchObject([{ time: 3000, extra: 700, cash: 0, card: 3500 }]);
  });
});
