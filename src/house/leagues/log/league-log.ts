import { leagueRules } from "../../../league/rules.ts";
import { MAX_LEAGUE_SCORES } from "../../../protocol/limits.ts";
import { followingMerges, type MergingLog } from "../../competitions/merges.ts";
import { HouseError } from "../../errors.ts";
import type { Source, Version } from "../../ledger/log.ts";
import { evolve, LeagueEvent } from "./events.ts";
import { settleFigures } from "./merged-figures.ts";
import { sizeOf } from "./size.ts";
import type { LeagueSnapshot, LeagueState } from "./state.ts";

export const leagueLists = {
  all: "leagues",
  day: (date: string): string => `leagues:day:${date}`,
  bowler: (id: number): string => `leagues:bowler:${id}`,
};

export const leagueLog: MergingLog<LeagueState, LeagueEvent> = followingMerges(LeagueEvent, {
  name: "league",
  apply: evolve,
  lists({ bowlers, weeks, unseen }) {
    if (unseen) return [];
    const days = weeks.flatMap(({ date }) => (date ? leagueLists.day(date) : []));
    return [leagueLists.all, ...Array.from(bowlers, leagueLists.bowler), ...days];
  },
  heading: ({ name }) => ({ name }),
  claims: () => [],
  verify: ({ rules }) => void leagueRules(rules),
  // Counted in scores, of about 80 bytes each. The schedule takes room too.
  capacity: MAX_LEAGUE_SCORES / 2,
  weight: (state) => sizeOf(state).scores + state.teams.length * state.weeks.length,
  longFrom: 1,
  listOf: leagueLists.bowler,
  bowlersOf: ({ bowlers }) => bowlers,
  settle: settleFigures,
});

export async function findLeague(source: Source, id: number): Promise<LeagueSnapshot> {
  const league = await source.get(leagueLog, id);
  if (!league || league.state.unseen) throw new HouseError("league-not-found", `There is no league ${id}.`);
  return league;
}

/** The version that a secretary edits. The scores that come in from the lanes meanwhile do not make it stale. */
export const editedVersionOf = ({ id, state }: LeagueSnapshot): Version => ({ id, ...state.lastEdit });
