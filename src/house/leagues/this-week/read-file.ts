import { Readable } from "node:stream";
import { readNight, type WantedNight } from "../../../files/league/one-night.ts";
import type { TableOptions } from "../../../files/tables/kind.ts";
import { type Layout, readAsRemembered } from "../../../files/tables/remembered.ts";
import { highestScore } from "../../../league/rules.ts";
import { type LeagueState, weekNumbered } from "../log/state.ts";
import type { NightFile } from "./import-week.ts";

/** All that the worker needs to know of a league to read a file for it. */
export interface Reading {
  readonly night: WantedNight;
  readonly layouts: readonly Layout[];
}

export function readingFor(state: LeagueState, week: number): Reading {
  const { date } = weekNumbered(state, week);
  const otherDates = state.weeks.flatMap((other) => (other.date === null || other.date === date ? [] : other.date));
  return {
    night: { week, date, otherDates, highestScore: highestScore(state.rules) },
    layouts: state.importing.layouts,
  };
}

export async function readWeekFile(
  file: Buffer,
  { night, layouts }: Reading,
  options: TableOptions,
): Promise<NightFile> {
  const { read, layout } = await readAsRemembered(layouts, options, async (chosen) => {
    const warnings: string[] = [];
    const found = await readNight(Readable.from([file]), night, (warning) => warnings.push(warning), chosen);
    return { ...found, warnings };
  });
  return { ...read, layout };
}
