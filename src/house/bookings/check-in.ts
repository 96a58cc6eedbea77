import type { NewPlayer } from "../../protocol/schemas/games.ts";
import { dayOf, MINUTE_MS, timeOf } from "../calendar.ts";
import { laneUseAt } from "../desk/floor.ts";
import { checkStayFits } from "../desk/occupancy.ts";
import { beginVisit, visitLog } from "../desk/visits.ts";
import { checkNoOpenVisit } from "../desk/waiting.ts";
import { HouseError } from "../errors.ts";
import { startGame } from "../games/lineup.ts";
import { checkLane } from "../lanes/check-lane.ts";
import { takeLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { bookerLog } from "./booker-log.ts";
import { type BookingSnapshot, bookingLog, endOf } from "./booking-log.ts";
import { findAwaited } from "./commands.ts";

/** Any earlier, and the desk has more likely tapped the wrong booking. */
const EARLY_MS = 60 * MINUTE_MS;

/** Opens all of a booking's lanes, or none. A party that is early has its length from now, and one that is late keeps its end. */
export async function checkIn(draft: Draft, id: number, laneCount: number): Promise<BookingSnapshot> {
  const booking = await findAwaited(draft, id);
  const { lanes, start, minutes } = booking.state;
  const endsAt = Math.min(draft.now + minutes * MINUTE_MS, endOf(booking.state));
  if (endsAt <= draft.now)
    throw new HouseError("booking-closed", "This booking's time has passed. Move it to a later one.");
  if (start - draft.now > EARLY_MS)
    draft.putAtStake(`This booking is for ${timeOf(start)} on ${dayOf(start)}, and would begin now instead.`);

  const bowlers = (await draft.get(bookerLog, id))?.state.bowlers ?? [];
  const rules = (await storedSettings(draft)).discipline;
  const visitIds: number[] = [];
  for (const [place, lane] of lanes.entries()) {
    checkNoOpenVisit(await laneUseAt(draft, checkLane(lane, laneCount), draft.now));
    await takeLane(draft, lane);
    const game = await startGame(draft, { rules, lanes: [lane], players: lineupOn(place, lanes.length, bowlers) });
    const visit = draft.append(visitLog, beginVisit(draft, game), {
      type: "limited",
      limit: { kind: "minutes", endsAt },
    });
    visitIds.push(visit.id);
  }
  const checkedIn = draft.append(bookingLog, booking, { type: "checked-in", visitIds });
  await checkStayFits(draft, lanes);
  return checkedIn;
}

/** The bowlers fill the lanes evenly, in their order. A game is public, so a lane without any is not named after the booker. */
function lineupOn(place: number, laneCount: number, bowlers: readonly string[]): NewPlayer[] {
  const firstOn = (lane: number): number => Math.ceil((lane * bowlers.length) / laneCount);
  const names = bowlers.slice(firstOn(place), firstOn(place + 1));
  return (names.length > 0 ? names : ["Bowler 1"]).map((name) => ({ name }));
}
