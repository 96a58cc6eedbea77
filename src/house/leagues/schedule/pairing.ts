import { isDeepStrictEqual } from "node:util";
import type { Pairing, WeekToPair } from "../../../league/schedule/schedule.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Flag, Id, Optional } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import { inWeek } from "../log/edits.ts";
import { ScheduleFields } from "../log/shapes.ts";
import {
  findWeek,
  type LeagueState,
  matchesIn,
  pairingOf,
  pairingsOf,
  type ScheduledMatch,
  type Week,
} from "../log/state.ts";
import { changeOf, dayInWords, listed, matchesInWords, weekName } from "../reading/phrases.ts";

export const asItStands = (week: Week): WeekToPair => ({ settled: matchesIn(week).map(pairingOf), unpaired: [] });

export const whollyUnpaired = ({ rosters }: Week): WeekToPair => ({ settled: [], unpaired: [...rosters.keys()] });

/** Moves a week to another day. Its matches stay, and so does the fact that they were drawn. */
export function redated(week: Week, date: string | null): PairingEvent {
  return {
    type: "week-scheduled",
    week: week.id,
    date,
    pairings: pairingsOf(week),
    ...(week.isDrawn && { drawn: true }),
  };
}

/** The events that give each week the matches that `toPair` asks for. */
export async function pairingsFor(
  { draft, scheduler }: LeagueAtHand,
  state: LeagueState,
  toPair: (week: Week) => WeekToPair,
): Promise<PairingEvent[]> {
  const season = { weeks: state.weeks.map(toPair), firstLane: state.firstLane };
  // The work is named by its input, so it is done again if the season has changed meanwhile.
  const paired = await draft.outsideLock(JSON.stringify(season), () => scheduler(season));
  const events: PairingEvent[] = [];
  for (const [index, week] of state.weeks.entries()) {
    const pairings = paired[index] as Pairing[];
    const before = asItStands(week).settled.toSorted((a, b) => a.lane - b.lane);
    if (!isDeepStrictEqual(pairings, before))
      events.push({ type: "week-scheduled", week: week.id, date: week.date, pairings });
  }
  return events;
}

export type PairingEvent = EventOf<typeof pairingEvents>;

export const pairingEvents = [
  /** A match whose teams stay the same keeps its id and its games. */
  leagueEvent(
    "week-scheduled",
    { week: Id, ...ScheduleFields, drawn: Optional(Flag) },
    {
      apply(state, { week, date, pairings, drawn = false }) {
        let { lastMatchId } = state;
        const before = matchesIn(findWeek(state, week));
        const matchFor = ({ lane, teams }: Pairing): ScheduledMatch => {
          const kept = before.find((match) => isDeepStrictEqual(match.teams, teams));
          return kept ? { ...kept, lane } : { id: ++lastMatchId, lane, teams, games: [] };
        };
        const matches = pairings?.map(matchFor) ?? null;
        return inWeek({ ...state, lastMatchId }, week, () => ({ date, matches, isDrawn: drawn }));
      },
      sentence({ week: id }, { before, after }) {
        const [was, now] = [findWeek(before, id), findWeek(after, id)];
        const matches = matchesInWords(after, now);
        const changes = changeOf("the date", dayInWords(was.date), dayInWords(now.date));
        if (!was.matches && now.matches) changes.push(`the matches were drawn as ${matches}`);
        else changes.push(...changeOf("the matches", matchesInWords(after, was), matches));
        return `${weekName(before, id)}: ${listed(changes, "saved as it was")}`;
      },
    },
  ),
];
