import { bookingOf } from "../bookings/booking-log.ts";
import { dayOf, MINUTE_MS } from "../calendar.ts";
import type { Jump } from "../clock.ts";
import { type VisitState, visitLog, visitOf } from "../desk/visits.ts";
import { type GameSnapshot, gameLog, hasBalls, laneClaim } from "../games/game-log.ts";
import { findGame } from "../games/queries.ts";
import { gameOnLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { type BillSnapshot, billLog, runningBillOf } from "./bill-log.ts";
import { bowledIn, endingOf, endOfTime } from "./pricing.ts";
import { makesBills } from "./rates.ts";

/** A party that has done nothing for so long when another takes its lane had gone already. */
const LONG_IDLE_MS = 30 * MINUTE_MS;
const LONG_AGO_MS = 12 * 60 * MINUTE_MS;

interface Change<State> {
  readonly before: Snapshot<State> | null;
  readonly after: Snapshot<State> | null;
}

const changesTo = <State, Event>(draft: Draft, kind: LogKind<State, Event>): Change<State>[] =>
  [...draft.logs.values()].filter((log) => log.kind.name === kind.name) as Change<State>[];

const isOnLane = (game: GameSnapshot | null): game is GameSnapshot => !!game && game.state.onLane && !game.isBinned;

/**
 * Opens and ends bills as a command has brought parties to lanes and taken them off. It goes by what became of the games,
 * so no command has to know of bills, and none can lose one.
 */
export function keepingBills<Result>(
  command: (draft: Draft) => Result | Promise<Result>,
): (draft: Draft) => Promise<Result> {
  return async (draft) => {
    const result = await command(draft);
    const games = changesTo(draft, gameLog);
    for (const { before, after } of changesTo(draft, visitLog))
      if (after && before?.state.limit !== after.state.limit) await followLimit(draft, before, after);
    for (const { before, after } of games) if (!before && isOnLane(after)) await carryOn(draft, after);
    for (const { before, after } of games) if (isOnLane(before) && !isOnLane(after)) await followOff(draft, before);
    for (const { before, after } of games) if (isOnLane(after) && !isOnLane(before)) await open(draft, after, before);
    return result;
  };
}

/** A visit's next game takes the bill over from the one before. */
async function carryOn(draft: Draft, game: GameSnapshot): Promise<void> {
  const id = (await visitOf(draft, game))?.state.gameIds.at(-2);
  const bill = id === undefined ? null : await runningBillOf(draft, { id });
  if (bill) goOn(draft, bill, await findGame(draft, bill.state.game.id), game);
}

function goOn(draft: Draft, bill: BillSnapshot, over: GameSnapshot, next: GameSnapshot): BillSnapshot {
  const bowled = bowledIn(bill.state, over);
  return draft.append(billLog, bill, { type: "went-on", bowled, gameId: next.id, startedAt: next.createdAt });
}

async function followOff(draft: Draft, game: GameSnapshot): Promise<void> {
  const bill = await runningBillOf(draft, game);
  if (!bill) return;
  const isTakenOver = (await draft.holder(laneClaim(game.state.lanes[0] as number))) !== null;
  const leftAt = isTakenOver && draft.now - game.changedAt > LONG_IDLE_MS ? game.changedAt : draft.now;
  const ending = { date: dayOf(draft.now), ...(await endingOf(draft, bill.state, game, leftAt)) };
  draft.append(billLog, bill, { type: "ended", ending });
}

/** Ends the bill of a lane that was opened by mistake. Only extras that were handed out stay on it. */
export async function waiveStay(draft: Draft, game: GameSnapshot): Promise<void> {
  const bill = await runningBillOf(draft, game);
  if (!bill) return;
  const { lane, currency } = await endingOf(draft, bill.state, game, draft.now);
  const ending = { date: dayOf(draft.now), lane, currency, lines: [], bookingId: null };
  draft.append(billLog, bill, { type: "ended", ending });
}

/** A game that comes back to a lane is charged only for what is new: lines with no ball yet, and time not yet bought. */
async function open(draft: Draft, game: GameSnapshot, earlier: GameSnapshot | null): Promise<void> {
  if (!(await needsBill(draft, game))) return;
  const visit = await visitOf(draft, game);
  const endsAt = endOfTime(visit);
  const booking = visit && (await bookingOf(draft, visit));
  // A party that is late for its booking pays from when its lane was kept for it.
  const paysFrom = earlier
    ? Math.max(endsAt ?? draft.now, draft.now)
    : Math.min(booking?.state.start ?? draft.now, draft.now);
  const bowled = earlier?.state.players.filter(({ hasBowled }) => hasBowled) ?? [];
  draft.create(billLog, {
    type: "opened",
    gameId: game.id,
    startedAt: draft.now,
    since: paysFrom,
    isTimed: endsAt !== null,
    unchargedPlayerIds: bowled.map(({ id }) => id),
  });
}

/** A league or a tournament pays for its lanes in its own way. */
const needsBill = async (draft: Draft, game: GameSnapshot): Promise<boolean> =>
  !game.state.fixture && (await makesBills(draft)) && !(await runningBillOf(draft, game));

/** The house's first rates apply to the parties that are bowling today, from the start of their visits. */
export async function openBillsOnLanes(draft: Draft, laneCount: number): Promise<void> {
  for (let lane = 1; lane <= laneCount; lane++) {
    const current = await gameOnLane(draft, lane);
    if (!current || dayOf(current.changedAt) !== dayOf(draft.now) || !(await needsBill(draft, current))) continue;
    const visit = await visitOf(draft, current);
    const kept = await Promise.all((visit?.state.gameIds ?? []).map((id) => draft.get(gameLog, id)));
    const [first = current, ...later] = kept.filter((game) => game !== null);
    const startedAt = visit?.createdAt ?? draft.now;
    const opening = { gameId: first.id, startedAt, since: startedAt, isTimed: endOfTime(visit) !== null };
    let bill = draft.create(billLog, { type: "opened", ...opening, unchargedPlayerIds: [] });
    for (const [index, next] of later.entries()) bill = goOn(draft, bill, later[index - 1] ?? first, next);
  }
}

/** Until the first ball, a new length changes how the party pays. The wait between time up and more time is free. */
async function followLimit(
  draft: Draft,
  before: Snapshot<VisitState> | null,
  after: Snapshot<VisitState>,
): Promise<void> {
  let bill = await runningBillOf(draft, { id: after.state.gameIds.at(-1) as number });
  if (!bill) return;
  const { earlierGames, game, since } = bill.state;
  const isTimed = endOfTime(after) !== null;
  if (isTimed !== bill.state.isTimed && earlierGames.length === 0 && !hasBalls((await findGame(draft, game.id)).state))
    bill = draft.append(billLog, bill, { type: "measured", isTimed });
  const endedAt = endOfTime(before);
  if (endedAt !== null && endedAt < draft.now && since < draft.now)
    draft.append(billLog, bill, { type: "paused", from: endedAt, to: draft.now });
}

/** What the clock leaps over is no time on a lane. Call it before the visit's own end is moved. */
export async function followClock(draft: Draft, game: GameSnapshot, { from, to }: Jump): Promise<void> {
  const bill = await runningBillOf(draft, game);
  if (!bill) return;
  const { since } = bill.state;
  // A clock that went wrong unnoticed, over a restart, has now come back to the time by which this bill began.
  if (since <= to && from - to > LONG_AGO_MS) return;
  const endsAt = endOfTime(await visitOf(draft, game)) ?? from;
  const boughtAhead = Math.max(0, since - from);
  draft.append(billLog, bill, { type: "paused", from: Math.min(from, endsAt), to: to + boughtAhead });
}
