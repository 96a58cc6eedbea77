import { pairOf } from "../../bowling/pairs.ts";
import type { Hold } from "../../protocol/schemas/desk.ts";
import { type BookingSnapshot, bookingsBetween, endOf } from "../bookings/booking-log.ts";
import { DAY_MS, dayOf, daysAfter, MINUTE_MS, momentAt } from "../calendar.ts";
import { firstUnbowled } from "../leagues/lanes/lineups.ts";
import { findLeague, leagueLists } from "../leagues/log/league-log.ts";
import type { LeagueSnapshot, LeagueState, Week } from "../leagues/log/state.ts";
import type { Source } from "../ledger/log.ts";
import { lanesAwaitedBy } from "../tournaments/lanes/squad-games.ts";
import type { Squad } from "../tournaments/log/shapes.ts";
import type { TournamentSnapshot } from "../tournaments/log/state.ts";
import { findTournament, tournamentLists } from "../tournaments/log/tournament-log.ts";

/** Its end is no part of it, so one period may begin as another ends. */
export interface Period {
  readonly from: number;
  readonly until: number;
}

export const overlap = (a: Period, b: Period): boolean => a.from < b.until && b.from < a.until;

/** Lanes that are kept for somebody who is not on them yet. */
export interface Reservation extends Period {
  readonly lanes: readonly number[];
  readonly hold: Hold;
  /** Its league or squad has not said when it bowls. */
  readonly isWholeDay: boolean;
}

/** What bookings, leagues and squads hold of a period, the soonest first. It follows from their logs, and is not stored. */
export async function reservationsIn(source: Source, period: Period): Promise<Reservation[]> {
  const all = await bookedIn(source, period);
  // A night may run on past midnight.
  for (let day = dayOf(period.from - DAY_MS); momentAt(day) < period.until; day = daysAfter(day, 1)) {
    const isThatDay = ({ date }: Week | Squad): boolean => date === day;
    for (const id of await source.listed(leagueLists.day(day))) {
      const league = await findLeague(source, id);
      all.push(...reservedByLeague(league, league.state.weeks.filter(isThatDay)));
    }
    for (const id of await source.listed(tournamentLists.day(day))) {
      const tournament = await findTournament(source, id);
      all.push(...reservedBySquads(tournament, tournament.state.squads.filter(isThatDay)));
    }
  }
  return all.filter((own) => own.lanes.length > 0 && overlap(own, period)).sort((a, b) => a.from - b.from);
}

export async function bookedIn(source: Source, { from, until }: Period): Promise<Reservation[]> {
  const bookings = await bookingsBetween(source, from, until);
  return bookings.filter(({ state }) => state.status === "booked").map(reservedByBooking);
}

/** Anybody may read a hold, so it does not say who booked. */
function reservedByBooking({ id, state }: BookingSnapshot): Reservation {
  const hold = { bookingId: id, name: "a booking" };
  return { lanes: state.lanes, from: state.start, until: endOf(state), hold, isWholeDay: false };
}

export function reservedByLeague({ id, state }: LeagueSnapshot, weeks: readonly Week[]): Reservation[] {
  return weeks.flatMap((week) => {
    if (week.date === null) return [];
    const hold = { leagueId: id, name: state.name, week: week.number };
    return { lanes: lanesAwaited(state, week), hold, ...periodOn(week.date, state) };
  });
}

export function reservedBySquads({ id, state }: TournamentSnapshot, squads: readonly Squad[]): Reservation[] {
  return squads.map((squad) => {
    const hold = { tournamentId: id, name: `${state.name}, ${squad.name}`, squad: squad.id };
    return { lanes: lanesAwaitedBy(state, squad), hold, ...periodOn(squad.date, squad) };
  });
}

export const wholeDay = (date: string): Period => ({ from: momentAt(date), until: momentAt(daysAfter(date, 1)) });

function periodOn(
  date: string,
  { time, minutes }: Pick<Squad, "time" | "minutes">,
): Omit<Reservation, "lanes" | "hold"> {
  if (!time || !minutes) return { isWholeDay: true, ...wholeDay(date) };
  const from = momentAt(date, time);
  return { isWholeDay: false, from, until: from + minutes * MINUTE_MS };
}

/** Each league and tournament, with the lanes that it has still to bowl on, whatever the day. */
export async function lanesStillAwaited(source: Source): Promise<{ name: string; lanes: number[] }[]> {
  const awaited: { name: string; lanes: number[] }[] = [];
  for (const id of await source.listed(leagueLists.all)) {
    const { state } = await findLeague(source, id);
    awaited.push({ name: state.name, lanes: state.weeks.flatMap((week) => lanesAwaited(state, week)) });
  }
  for (const id of await source.listed(tournamentLists.all)) {
    const { state } = await findTournament(source, id);
    awaited.push({ name: state.name, lanes: state.squads.flatMap((squad) => lanesAwaitedBy(state, squad)) });
  }
  return awaited;
}

function lanesAwaited(league: LeagueState, week: Week): number[] {
  if (!week.matches) {
    // A position round is not drawn yet, but it will fill the league's pairs.
    const pairs = Math.ceil(league.teams.length / 2);
    return Array.from({ length: pairs }, (_, pair) => pairOf(league.firstLane + 2 * pair)).flat();
  }
  const lanes: number[] = [];
  for (const match of week.matches) {
    const isOnLanes = match.games.some(({ gameId }) => league.onLanes.has(gameId));
    if (!isOnLanes && firstUnbowled(league, week, match) !== undefined) lanes.push(...pairOf(match.lane));
  }
  return lanes;
}
