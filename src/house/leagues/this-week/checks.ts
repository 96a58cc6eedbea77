import { isBowled } from "../../../league/league.ts";
import type { WeekChecks } from "../../../protocol/schemas/this-week.ts";
import { isoMoment } from "../../calendar.ts";
import type { Source } from "../../ledger/log.ts";
import type { LeagueState, Week } from "../log/state.ts";
import { Names } from "../reading/names.ts";
import { ratingsBefore } from "../reading/season.ts";
import { slotResultsOf, teamsWithResults } from "../reading/slot-results.ts";

/** With no average to go by, a game below this has more likely lost a digit. */
const LOWEST_LIKELY = 25;

/** A game of two digits that is this far under an average has more likely lost its first, as 72 for 172. */
const LOST_HUNDRED = 70;

/** A game this far from a bowler's average is more than three times the usual spread away. */
function isUnlikely(score: number, average: number | null): boolean {
  if (average === null) return score < LOWEST_LIKELY;
  if (score < 100 && average - score >= LOST_HUNDRED) return true;
  return Math.abs(score - average) >= Math.min(100, Math.max(40, 0.6 * average));
}

type Doubts = Pick<WeekChecks, "unrated" | "unlikely">;

export function doubtsAbout(state: LeagueState, week: Week, names: Names): Doubts {
  const ratingOf = ratingsBefore(state, week);
  const unrated = new Map<number, Doubts["unrated"][number]>();
  const unlikely: Doubts["unlikely"][number][] = [];
  for (const team of teamsWithResults(week)) {
    for (const { bowlerId, game, score, isTyped } of slotResultsOf(week, team)) {
      if (bowlerId === null || !isBowled(score)) continue;
      const bowler = { team, bowlerId, bowler: names.bowler(bowlerId) };
      const average = ratingOf(bowlerId)?.average ?? null;
      if (average === null) unrated.set(bowlerId, bowler);
      // A lane's score is added up from its balls, and so is no slip of a finger.
      if (isTyped && typeof score === "number" && isUnlikely(score, average))
        unlikely.push({ game, score, average, ...bowler });
    }
  }
  return { unrated: [...unrated.values()], unlikely };
}

export async function weekChecks(source: Source, state: LeagueState, week: Week): Promise<WeekChecks> {
  const imports = week.imports.map(({ id, fileName, at, nights }) => ({
    id,
    fileName,
    at: isoMoment(at),
    teams: nights.map(({ team }) => team),
  }));
  return { ...doubtsAbout(state, week, await Names.of(source, state)), imports };
}
