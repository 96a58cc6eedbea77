import { pairOf } from "../../bowling/pairs.ts";
import type { Showing } from "../../protocol/schemas/screens.ts";
import { counted, listed } from "../../reports/words.ts";
import { bookingsToCome } from "../bookings/booker-log.ts";
import { lanesStillAwaited } from "../desk/holds.ts";
import { HouseError } from "../errors.ts";
import { laneClaim } from "../games/game-log.ts";
import { keyRing } from "../keys/keys.ts";
import type { Draft } from "../ledger/draft.ts";
import { televisions } from "./screens.ts";
import { storedSettings } from "./settings-log.ts";

/** Refuses to take away a lane that has a game, which nobody could then reach, and asks about all else that counts on one. */
export async function checkLanesCanGo(draft: Draft, count: number): Promise<void> {
  const before = (await storedSettings(draft)).lanes;
  if (count >= before) return;
  for (let lane = before; lane > count; lane--) {
    if ((await draft.holder(laneClaim(lane))) !== null)
      throw new HouseError("lane-busy", `Lane ${lane} is open. Close it, or move its game, before you take it away.`);
  }

  const goes = (lane: number): boolean => lane > count && lane <= before;
  const competitions = (await lanesStillAwaited(draft)).filter(({ lanes }) => lanes.some(goes));
  const screens = (await televisions(draft)).filter(({ shows }) => lanesShown(shows).some(goes));
  const consoles = (await keyRing(draft)).lanes.filter(({ key }) => goes(key.lane));
  const users = competitions.map(({ name }) => `the schedule of ${name}`);
  const bookings = (await bookingsToCome(draft, draft.now)).filter(({ state }) => state.lanes.some(goes));
  if (bookings.length > 0) users.push(counted(bookings.length, "booking"));
  if (screens.length > 0) users.push(counted(screens.length, "television"));
  if (consoles.length > 0) users.push(counted(consoles.length, "paired console"));
  if (users.length === 0) return;
  const lanes = before === count + 1 ? `Lane ${before}` : `Lanes ${count + 1} to ${before}`;
  draft.putAtStake(`${lanes} would be taken from ${listed(users)}. Nothing can be bowled or shown there afterwards.`);
}

function lanesShown(shows: Showing): readonly number[] {
  if (shows.kind === "pair") return pairOf(shows.lane);
  return shows.kind === "lane" ? [shows.lane] : [];
}
