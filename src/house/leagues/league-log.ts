import { leagueRules } from "../../league/rules.ts";
import { HouseError } from "../errors.ts";
import type { LogKind, Source, Version } from "../ledger/log.ts";
import { memoize } from "../memoize.ts";
import type { LeagueEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { LeagueSnapshot, LeagueState } from "./state.ts";

export const leagueLists = {
  all: "leagues",
  bowler: (id: number): string => `leagues:bowler:${id}`,
};

const listsFor = memoize((bowlers: ReadonlySet<number>) => [
  leagueLists.all,
  ...Array.from(bowlers, leagueLists.bowler),
]);

export const leagueLog: LogKind<LeagueState, LeagueEvent> = {
  name: "league",
  apply: evolve,
  lists: ({ bowlers }) => listsFor(bowlers),
  claims: () => [],
  verify: ({ rules }) => void leagueRules(rules),
  // Counted in teams' nights.
  capacity: 50_000,
  weight: ({ teams, weeks }) => teams.length * weeks.length,
};

export async function findLeague(source: Source, id: number): Promise<LeagueSnapshot> {
  const league = await source.get(leagueLog, id);
  if (!league) throw new HouseError("league-not-found", `There is no league ${id}.`);
  return league;
}

/** The version that a secretary edits. The scores that come in from the lanes meanwhile do not make it stale. */
export const editedVersionOf = ({ id, state }: LeagueSnapshot): Version => ({ id, ...state.lastEdit });
