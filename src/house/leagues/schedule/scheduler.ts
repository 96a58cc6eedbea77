import { type Pairing, pairWeeks, type WeekToPair } from "../../../league/schedule/schedule.ts";

export interface SeasonToPair {
  readonly weeks: readonly WeekToPair[];
  readonly firstLane: number;
}

/** Pairing a large season takes too long for the lanes' thread, so a server has it done on another. */
export type Scheduler = (season: SeasonToPair) => Promise<Pairing[][]>;

export const scheduleHere: Scheduler = async ({ weeks, firstLane }) => pairWeeks(weeks, firstLane);
