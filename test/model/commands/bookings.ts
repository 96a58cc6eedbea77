import { expect } from "vitest";
import { LANES } from "../choices.ts";

const MINUTE_MS = 60_000;

/** No run lasts until a booking's start, so that what is read does not depend on the clock. */
function anySlot({ between, pick }) {
  const lanes = [...new Set([between(1, LANES), between(1, LANES)])];
  const start = new Date(Date.now() + pick([50, 110, 180, 24 * 60]) * MINUTE_MS).toISOString();
  return { lanes, start, minutes: pick([60, 90]) };
}
const awaited = (house) => house.bookings.filter(({ status }) => status === "booked");
const anyBooking = (house, dice) => dice.pick(awaited(house)) ?? { id: 9999 };

export const commands = {
  addBooking: {
    weight: 2,
    run: ({ pinfall, dice }) =>
      pinfall.bookings.add({ name: "Private", phone: "Private 1", deposit: dice.pick([0, 500]), ...anySlot(dice) }),
  },
  changeBooking: {
    weight: 1,
    run: ({ pinfall, house, dice }) => pinfall.bookings.change(anyBooking(house, dice).id, anySlot(dice)),
  },
  repeatBooking: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      await pinfall.bookings.repeat(anyBooking(house, dice).id, { weeks: 2 });
      afterwards(({ bookings }) => expect(bookings).toHaveLength(house.bookings.length + 2));
    },
  },
  checkInBooking: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const areFree = ({ lanes }) => lanes.every((lane) => house.floor[lane - 1].state === "free");
      const { id } = dice.pick(awaited(house).filter(areFree)) ?? anyBooking(house, dice);
      const { lanes } = await pinfall.bookings.checkIn(id, { confirm: true });
      afterwards(({ floor }) => {
        for (const lane of lanes) expect(floor[lane - 1].visit).toMatchObject({ game: 1, endsAt: expect.any(String) });
      });
    },
  },
  undoCheckIn: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { id } = dice.pick(house.bookings.filter(({ status }) => status === "checked-in")) ?? { id: 9999 };
      await pinfall.bookings.undoCheckIn(id, { confirm: true });
      afterwards(({ bookings, floor }) => {
        expect(bookings.find((booking) => booking.id === id).status).toBe("booked");
        expect(floor.map(({ bookingId }) => bookingId)).not.toContain(id);
      });
    },
  },
  cancelBooking: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { id } = anyBooking(house, dice);
      await pinfall.bookings.cancel(id, { confirm: true });
      afterwards(({ bookings }) => expect(bookings.map((booking) => booking.id)).not.toContain(id));
    },
  },
  cancelBookingSeries: {
    weight: 1,
    run: ({ pinfall, house, dice }) => pinfall.bookings.cancelSeries(anyBooking(house, dice).id, { confirm: true }),
  },
};
