import type { NewPlayer } from "../../protocol/schemas/games.ts";
import { billLists } from "../bills/bill-log.ts";
import { waiveStay } from "../bills/follow-lanes.ts";
import { dayOf, MINUTE_MS, timeOf } from "../calendar.ts";
import { laneUseAt } from "../desk/floor.ts";
import { checkStayFits } from "../desk/occupancy.ts";
import { beginVisit, visitLog } from "../desk/visits.ts";
import { checkNoOpenVisit } from "../desk/waiting.ts";
import { HouseError } from "../errors.ts";
import { gameLog, hasBalls } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import { closeLane } from "../games/play.ts";
import { checkLane } from "../lanes/check-lane.ts";
import { takeLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { bookerLog } from "./booker-log.ts";
import { type BookingSnapshot, bookingLog, endOf, findBooking } from "./booking-log.ts";
import { checkFree, findAwaited, tooOld } from "./commands.ts";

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

/** Closes the lanes of a booking that was checked in by mistake, charges nothing for them, and keeps them for it again. */
export async function undoCheckIn(draft: Draft, id: number, laneCount: number): Promise<BookingSnapshot> {
  const booking = await findBooking(draft, id);
  const { status, visitIds, deposit, seriesId, ...slot } = booking.state;
  if (status !== "checked-in") throw new HouseError("booking-closed", "This booking has not been checked in.");
  if (!(await draft.get(bookerLog, id))) throw tooOld();
  if (endOf(slot) <= draft.now) throw tooLate("its time has passed");
  if ((await draft.listed(billLists.booking(id))).length > 0) throw tooLate("a lane has been closed with a bill");
  for (const visitId of visitIds) await endUnbowledVisit(draft, visitId);
  await checkFree(draft, slot, laneCount, id);
  return draft.append(bookingLog, booking, { type: "booked", slot, deposit, seriesId });
}

const tooLate = (reason: string): HouseError =>
  new HouseError("booking-closed", `This check-in cannot be undone, because ${reason}.`);

async function endUnbowledVisit(draft: Draft, visitId: number): Promise<void> {
  for (const gameId of (await draft.get(visitLog, visitId))?.state.gameIds ?? []) {
    const game = await draft.get(gameLog, gameId);
    if (game && hasBalls(game.state)) throw tooLate("the party has begun to bowl");
    if (!game?.state.onLane) continue;
    await waiveStay(draft, game);
    closeLane(draft, game);
  }
}

/** The bowlers fill the lanes evenly, in their order. A game is public, so a lane without any is not named after the booker. */
function lineupOn(place: number, laneCount: number, bowlers: readonly string[]): NewPlayer[] {
  const firstOn = (lane: number): number => Math.ceil((lane * bowlers.length) / laneCount);
  const names = bowlers.slice(firstOn(place), firstOn(place + 1));
  return (names.length > 0 ? names : ["Bowler 1"]).map((name) => ({ name }));
}
