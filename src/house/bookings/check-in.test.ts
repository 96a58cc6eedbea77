import { beforeEach, describe, expect, it } from "vitest";
import { charging, inChicago, onLane, party, strikes } from "../../../test/support/given-bills.ts";
import { setExtras } from "../bills/paying.ts";
import { takingsOn } from "../bills/takings.ts";
import { floorAt } from "../desk/floor.ts";
import { closeLane } from "../games/play.ts";
import { moveGame } from "../lanes/lanes.ts";
import { checkIn, undoCheckIn } from "./check-in.ts";
import { book } from "./commands.ts";

const LANES = 3;
const OKAFOR = { name: "Okafor", phone: "555 0100", lanes: [1, 2], minutes: 60, deposit: 1000 };

const checkedIn = (draft) => checkIn(draft, 1, LANES);
const undone = (draft) => undoCheckIn(draft, 1, LANES);
const floor = ({ draft }) => floorAt(draft, LANES, draft.now);

/** At noon, with lanes at 30.00 an hour. */
async function checkedInFor(time) {
  const house = await charging([{ per: "hour", price: 3000 }], "2026-09-05T12:00-05:00");
  await house.when((draft) => book(draft, { start: `2026-09-05T${time}-05:00`, ...OKAFOR }, LANES), checkedIn);
  house.pass(5);
  return house;
}

beforeEach(inChicago);

describe("undoing a check-in", () => {
  it("closes the party's lanes, wherever it has moved, and holds the booked ones again", async () => {
    const house = await checkedInFor("12:00");
    await house.when(onLane(moveGame, 2, 3, LANES), undone);
    const held = { visit: null, heldFor: { bookingId: 1 } };
    expect(await floor(house)).toMatchObject([held, held, { visit: null, heldFor: null }]);
  });

  it("charges nothing, and keeps the deposit for the real party", async () => {
    const house = await checkedInFor("12:30");
    await house.when(undone);
    expect((await takingsOn(house.draft, "2026-09-05", house.draft.now)).bills).toEqual([]);
    await house.when(checkedIn);
    expect(await house.bill()).toMatchObject({ total: 3000, deposit: 1000, due: 2000 });
  });

  it("leaves shoes that were handed out to be paid for, without the deposit", async () => {
    const house = await checkedInFor("12:30");
    await house.when((draft) => setExtras(draft, 1, [{ name: "Shoes", quantity: 2 }]), undone);
    expect(await house.unpaid()).toMatchObject([{ total: 700, deposit: 0 }]);
  });

  it.each([
    ["the party has begun to bowl", strikes(1, 2)],
    ["a lane has been closed with a bill", onLane(closeLane, 2)],
    ["has not been checked in", undone],
  ])("is refused with: %s", async (reason, meanwhile) => {
    const house = await checkedInFor("12:30");
    await house.when(meanwhile);
    await expect(house.when(undone)).rejects.toThrow(reason);
  });

  it("is refused when somebody else has been given the booked time", async () => {
    const house = await checkedInFor("12:30");
    await house.when(onLane(moveGame, 2, 3, LANES), party({ minutes: 60 }, 2));
    await expect(house.when(undone)).rejects.toThrow("Lane 2 is in use until 13:05");
  });
});
