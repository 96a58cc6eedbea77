import { counted } from "../../reports/words.ts";
import { dayOf, timeOf } from "../calendar.ts";
import { bookedIn, overlap, type Reservation, reservedByLeague, reservedBySquads } from "../desk/holds.ts";
import type { LeagueSnapshot, Week } from "../leagues/log/state.ts";
import type { Draft } from "../ledger/draft.ts";
import type { TournamentSnapshot } from "../tournaments/log/state.ts";

// A schedule may be changed after its lanes were booked. Its official is asked, and the desk's grid then shows both.

export function askIfLeagueMeetsBookings(
  draft: Draft,
  before: LeagueSnapshot | null,
  after: LeagueSnapshot,
): Promise<void> {
  const isSameTime = before?.state.time === after.state.time && before.state.minutes === after.state.minutes;
  function heldOnlyIn(league: LeagueSnapshot, other: LeagueSnapshot | null): Reservation[] {
    const isAlike = (week: Week): boolean =>
      isSameTime &&
      other?.state.weeks.some(({ date, matches }) => date === week.date && matches === week.matches) === true;
    return reservedByLeague(
      league,
      league.state.weeks.filter((week) => !isAlike(week)),
    );
  }
  return askAbout(draft, before ? heldOnlyIn(before, after) : [], heldOnlyIn(after, before));
}

export function askIfSquadsMeetBookings(
  draft: Draft,
  before: TournamentSnapshot,
  after: TournamentSnapshot,
): Promise<void> {
  const heldOnlyIn = (one: TournamentSnapshot, other: TournamentSnapshot): Reservation[] =>
    reservedBySquads(
      one,
      one.state.squads.filter((squad) => !other.state.squads.includes(squad)),
    );
  return askAbout(draft, heldOnlyIn(before, after), heldOnlyIn(after, before));
}

const meet = (a: Reservation, b: Reservation): boolean =>
  overlap(a, b) && a.lanes.some((lane) => b.lanes.includes(lane));

async function askAbout(draft: Draft, given: readonly Reservation[], taken: readonly Reservation[]): Promise<void> {
  const met: Reservation[] = [];
  for (const reservation of taken) {
    if (reservation.until <= draft.now) continue;
    for (const booked of await bookedIn(draft, reservation))
      if (booked.until > draft.now && meet(booked, reservation) && !given.some((own) => meet(booked, own)))
        met.push(booked);
  }
  const [first] = met.sort((a, b) => a.from - b.from);
  if (!first) return;
  const when = `${met.length > 1 ? "the first " : ""}at ${timeOf(first.from)} on ${dayOf(first.from)}`;
  draft.putAtStake(
    `This needs the lanes of ${counted(met.length, "booking")}, ${when}. The desk would have to find other lanes.`,
  );
}
