import { onTestFinished, vi } from "vitest";
import { keepingBills } from "../../src/house/bills/follow-lanes.ts";
import { setRates } from "../../src/house/bills/rates.ts";
import { unpaidBills } from "../../src/house/bills/takings.ts";
import { billOfLane } from "../../src/house/bills/view.ts";
import { bookingLog } from "../../src/house/bookings/booking-log.ts";
import { visitOf } from "../../src/house/desk/visits.ts";
import { abandonGame, bowlBall, playerUp } from "../../src/house/games/play.ts";
import { currentGame, nextGame, openLane } from "../../src/house/lanes/lanes.ts";
import { given } from "./given.ts";

export function inChicago() {
  vi.stubEnv("TZ", "America/Chicago");
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A house with these rates and shoes at 3.50, at a moment. Its commands keep bills, as the server's do. */
export async function charging(rates, moment) {
  const house = await given((draft) => setRates(draft, { rates, extras: [{ name: "Shoes", price: 350 }] }));
  const { draft } = house;
  draft.now = Date.parse(moment);
  return {
    draft,
    when: (...commands) => house.when(...commands.map(keepingBills)),
    pass(minutes) {
      draft.now += minutes * 60_000;
    },
    bill: (lane = 1) => billOfLane(draft, lane, draft.now),
    unpaid: async () => (await unpaidBills(draft, draft.now)).bills,
  };
}

export const party =
  (visit, lane = 1) =>
  (draft) =>
    openLane(draft, lane, { players: [{ name: "Ann" }, { name: "Ben" }, { name: "Cy" }], visit });

export const onLane =
  (command, lane = 1, ...args) =>
  async (draft) =>
    command(draft, await currentGame(draft, lane), ...args);

/** So many bowlers each bowl a strike. */
export const strikes =
  (count, lane = 1) =>
  async (draft) => {
    let game = await currentGame(draft, lane);
    for (let ball = 0; ball < count; ball++) game = bowlBall(draft, game, playerUp(game), { pins: 10 });
  };

export const anotherGame = (lane = 1) => onLane((draft, game) => nextGame(draft, abandonGame(draft, game)), lane);

/** The parties on these lanes came on one booking. */
export const bookedWith = (amount, lanes) => async (draft) => {
  const visitIds = [];
  for (const lane of lanes) visitIds.push((await visitOf(draft, await currentGame(draft, lane))).id);
  const slot = { lanes, start: draft.now, minutes: 60 };
  const deposit = { amount, currency: null };
  const booking = draft.create(bookingLog, { type: "booked", slot, deposit, seriesId: null });
  draft.append(bookingLog, booking, { type: "checked-in", visitIds });
};
