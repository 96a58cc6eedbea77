import { MAX_VISIT_MINUTES } from "../../protocol/limits.ts";
import type { BillLine, Rate } from "../../protocol/schemas/bills.ts";
import { bookingOf } from "../bookings/booking-log.ts";
import { MINUTE_MS } from "../calendar.ts";
import { type VisitSnapshot, visitOf } from "../desk/visits.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { Source } from "../ledger/log.ts";
import type { BillState, Ending, Span } from "./bill-log.ts";
import { timetableOf } from "./hours.ts";
import { ratesOf } from "./rates.ts";

/** So many games that began, or one minute that did, at a moment. */
interface Use {
  readonly at: number;
  readonly quantity: number;
}

/** What a running bill comes to if its party leaves at a moment. */
export async function endingOf(
  source: Source,
  bill: BillState,
  game: GameSnapshot,
  leftAt: number,
): Promise<Omit<Ending, "date">> {
  const { rates, currency } = await ratesOf(source);
  const visit = await visitOf(source, game);
  const booking = visit && (await bookingOf(source, visit));
  const per = measureOf(rates, bill);
  const uses = per === "game" ? gamesOf(bill, game) : minutesOf(bill, endOfTime(visit) ?? leftAt);
  const lines = per ? linesOf(uses, rates, per, bill.startedAt) : [];
  return { lane: game.state.lanes[0] as number, currency, lines, bookingId: booking?.id ?? null };
}

/** A timed visit pays for the time that it asked for, however early or late its lane is closed. */
export const endOfTime = (visit: VisitSnapshot | null): number | null =>
  visit?.state.limit.kind === "minutes" ? visit.state.limit.endsAt : null;

/** How many lines of the game on the lane are charged for. */
export const bowledIn = ({ game }: BillState, { state }: GameSnapshot): number =>
  state.players.filter(({ id, hasBowled }) => hasBowled && !game.unchargedPlayerIds.includes(id)).length;

/** A stay is measured in one way throughout, so that no game is paid for both by itself and by its time. */
function measureOf(rates: readonly Rate[], { isTimed, startedAt }: BillState): Rate["per"] | undefined {
  const preferred: Rate["per"][] = isTimed ? ["hour", "game"] : ["game", "hour"];
  const atStart = preferred.find((per) => timetableOf(rates, per)(startedAt));
  return atStart ?? preferred.find((per) => rates.some((rate) => rate.per === per));
}

function gamesOf(bill: BillState, game: GameSnapshot): Use[] {
  const games = [...bill.earlierGames, { startedAt: bill.game.startedAt, bowled: bowledIn(bill, game) }];
  return games.map(({ startedAt, bowled }) => ({ at: startedAt, quantity: bowled }));
}

/** Only whole minutes count, and a lane that was forgotten is charged for no longer than the longest visit. */
function minutesOf({ earlierSpans, since }: BillState, until: number): Use[] {
  const spans: Span[] = [...earlierSpans, { from: since, to: until }];
  const minutes: Use[] = [];
  for (const { from, to } of spans) {
    for (let at = from; at + MINUTE_MS <= to && minutes.length < MAX_VISIT_MINUTES; at += MINUTE_MS)
      minutes.push({ at, quantity: 1 });
  }
  return minutes;
}

/** A line for each rate. A party that stays on into hours with no rate keeps the last that it had. */
function linesOf(uses: readonly Use[], rates: readonly Rate[], per: Rate["per"], startedAt: number): BillLine[] {
  const rateAt = timetableOf(rates, per);
  const quantities = new Map<Rate | undefined, number>();
  let rate = rateAt(startedAt);
  for (const { at, quantity } of uses) {
    rate = rateAt(at) ?? rate;
    if (quantity > 0) quantities.set(rate, (quantities.get(rate) ?? 0) + quantity);
  }
  const kind = per === "game" ? "games" : "time";
  const pricedPer = per === "game" ? 1 : 60;
  return Array.from(quantities, ([rate, quantity]) => {
    if (!rate) return { kind, name: null, quantity, price: null, amount: 0 };
    const amount = Math.round((rate.price * quantity) / pricedPer);
    return { kind, name: rate.name ?? null, quantity, price: rate.price, amount };
  });
}
