import { isDeepStrictEqual } from "node:util";
import { type Pairing, pairWeeks, type WeekToPair } from "../../../league/schedule/schedule.ts";
import type { LeagueAtHand } from "../commands/command.ts";
import type { LeagueEvent } from "../log/events.ts";
import { type LeagueState, matchesIn, pairingOf, type Week } from "../log/state.ts";

export interface SeasonToPair {
  readonly weeks: readonly WeekToPair[];
  readonly firstLane: number;
}

/** Pairing a large season takes too long for the lanes' thread, so a server has it done on another. */
export type Scheduler = (season: SeasonToPair) => Promise<Pairing[][]>;

export const scheduleHere: Scheduler = async ({ weeks, firstLane }) => pairWeeks(weeks, firstLane);

export const asItStands = (week: Week): WeekToPair => ({ settled: matchesIn(week).map(pairingOf), unpaired: [] });

export const whollyUnpaired = ({ rosters }: Week): WeekToPair => ({ settled: [], unpaired: [...rosters.keys()] });

/** The events that give each week the matches that `toPair` asks for. */
export async function pairingsFor(
  { draft, scheduler }: LeagueAtHand,
  state: LeagueState,
  toPair: (week: Week) => WeekToPair,
): Promise<LeagueEvent[]> {
  const season = { weeks: state.weeks.map(toPair), firstLane: state.firstLane };
  // The work is named by its input, so it is done again if the season has changed meanwhile.
  const paired = await draft.outsideLock(JSON.stringify(season), () => scheduler(season));
  const events: LeagueEvent[] = [];
  for (const [index, week] of state.weeks.entries()) {
    const pairings = paired[index] as Pairing[];
    const before = asItStands(week).settled.toSorted((a, b) => a.lane - b.lane);
    if (!isDeepStrictEqual(pairings, before))
      events.push({ type: "week-scheduled", week: week.id, date: week.date, pairings });
  }
  return events;
}
