import type { Hold, Visit } from "../../protocol/schemas/desk.ts";
import { dayOf, timeOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { type GameSnapshot, gameLog, laneClaim } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { overlap, type Period, reservationsIn } from "./holds.ts";
import { ROOM_FOR_AN_OPEN_VISIT_MS } from "./pace.ts";
import { stateAt, visitAt } from "./visit-at.ts";

/** Somebody's time on one lane: a party that is there, or a booking, a league or a squad that is to come. */
export interface Occupation extends Period {
  readonly lane: number;
  /** Null for a party that is on the lane. */
  readonly hold: Hold | null;
  readonly game: GameSnapshot | null;
  /** An estimated end follows from a party's pace. A whole day stands in for a time that nobody has given. */
  readonly end: "set" | "estimated" | "whole-day";
}

/** Who has these lanes in a period, the soonest first. Whatever gives out a lane asks this. */
export async function whoHas(
  source: Source,
  lanes: readonly number[],
  period: Period,
  now: number,
): Promise<Occupation[]> {
  const found: Occupation[] = [];
  for (const lane of lanes) {
    const party = await partyOn(source, lane, now);
    if (party && overlap(party, period)) found.push(party);
  }
  const wanted = new Set(lanes);
  for (const { lanes: held, from, until, hold, isWholeDay } of await reservationsIn(source, period)) {
    const end = isWholeDay ? "whole-day" : "set";
    for (const lane of held) if (wanted.has(lane)) found.push({ lane, from, until, hold, game: null, end });
  }
  return found.sort((a, b) => a.from - b.from || a.lane - b.lane);
}

async function partyOn(source: Source, lane: number, now: number): Promise<Occupation | null> {
  const id = await source.holder(laneClaim(lane));
  const game = id === null ? null : await source.get(gameLog, id);
  if (!game) return null;
  const visit = await visitAt(source, game, now);
  if ((await stateAt(source, game, visit, now)) === "free") return null;
  const end = visit.endsAt && !visit.over ? "set" : "estimated";
  return { lane, from: Math.min(Date.parse(visit.startedAt), now), until: finishOf(visit, now), hold: null, game, end };
}

/** A party that is overdue, or between the games of an open visit, still has its lane at this moment. */
const finishOf = (visit: Visit, now: number): number => Math.max(Date.parse(visit.estimatedFinish), now + 1);

/** It names no booker, since a lane's console may be told it, and a receipt may keep it. */
export function inWords({ lane, from, until, hold, end }: Occupation, now: number): string {
  if (!hold) return `Lane ${lane} is in use until ${end === "estimated" ? "about " : ""}${timeOf(until)}`;
  const day = dayOf(from) === dayOf(now) ? "today" : `on ${dayOf(from)}`;
  const when = end === "whole-day" ? `all day ${day}` : `from ${timeOf(from)} to ${timeOf(until)} ${day}`;
  return "bookingId" in hold ? `Lane ${lane} is booked ${when}` : `Lane ${lane} is held for ${hold.name} ${when}`;
}

/** What is held for the party of a game itself. */
function isHeldFor({ state: { fixture } }: GameSnapshot, hold: Hold): boolean {
  if ("bookingId" in hold || !fixture) return false;
  const [kind, id] = "leagueId" in hold ? ["league", hold.leagueId] : ["tournament", hold.tournamentId];
  return fixture.owner.kind === kind && fixture.owner.id === id;
}

/** For each party, the first who is to have its lane before it has finished. A whole day keeps no party off. */
async function meetingsOn(draft: Draft, lanes: readonly number[]): Promise<{ visit: Visit; next: Occupation }[]> {
  const { now } = draft;
  const parties = (await Promise.all(lanes.map((lane) => partyOn(draft, lane, now)))).filter((party) => party !== null);
  const lastFinish = Math.max(now + ROOM_FOR_AN_OPEN_VISIT_MS, ...parties.map(({ until }) => until));
  const ahead = await whoHas(draft, lanes, { from: now, until: lastFinish }, now);
  const held = ahead.filter(({ hold, end }) => hold && end === "set");
  const meetings: { visit: Visit; next: Occupation }[] = [];
  for (const { lane, game, until: finish } of parties) {
    if (!game) continue;
    const next = held.find((own) => own.lane === lane && own.hold && !isHeldFor(game, own.hold));
    if (!next) continue;
    const visit = await visitAt(draft, game, now);
    const until = visit.games || visit.endsAt ? finish : Math.max(finish, now + ROOM_FOR_AN_OPEN_VISIT_MS);
    if (next.from < until) meetings.push({ visit, next });
  }
  return meetings;
}

/**
 * For a party that has just been given these lanes, or longer on them. It is refused if it is sure to be in somebody's
 * way, and the desk is asked if it is only likely to be.
 */
export async function checkStayFits(draft: Draft, lanes: readonly number[]): Promise<void> {
  for (const { visit, next } of await meetingsOn(draft, lanes)) {
    const taken = inWords(next, draft.now);
    if (next.from <= draft.now) throw new HouseError("lane-booked", `${taken}. Use another lane.`);
    if (visit.endsAt) throw new HouseError("lane-booked", `${taken}. Give this party less time, or another lane.`);
    const finish = visit.games ? `should finish at about ${timeOf(finishOf(visit, draft.now))}` : "has no limit";
    draft.putAtStake(`${taken}, and this party ${finish}.`);
  }
}

/** For a party's further game, about which nobody can be asked. It may begin until the time of the next has come. */
export async function checkStayGoesOn(draft: Draft, lanes: readonly number[]): Promise<void> {
  for (const { next } of await meetingsOn(draft, lanes)) {
    if (next.from <= draft.now)
      throw new HouseError("lane-booked", `${inWords(next, draft.now)}. The desk can move you to another lane.`);
  }
}
