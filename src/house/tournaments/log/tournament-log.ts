import { MAX_ENTRIES } from "../../../tournament/limits.ts";
import { tournamentRules } from "../../../tournament/rules.ts";
import { followingMerges, type MergingLog } from "../../competitions/merges.ts";
import { HouseError } from "../../errors.ts";
import type { Source, Version } from "../../ledger/log.ts";
import { resultOfEvent } from "../reading/results.ts";
import { evolve, LogEvent } from "./events.ts";
import type { TournamentSnapshot, TournamentState } from "./state.ts";

export const tournamentLists = {
  all: "tournaments",
  day: (date: string): string => `tournaments:day:${date}`,
  bowler: (id: number): string => `tournaments:bowler:${id}`,
};

export const tournamentLog: MergingLog<TournamentState, LogEvent> = followingMerges(LogEvent, {
  name: "tournament",
  apply: evolve,
  lists: ({ bowlers, squads }) => [
    tournamentLists.all,
    ...new Set(squads.map(({ date }) => tournamentLists.day(date))),
    ...bowlers.values().map(({ id }) => tournamentLists.bowler(id)),
  ],
  heading: ({ name, date }) => ({ name, date }),
  claims: () => [],
  verify(state) {
    tournamentRules(state.rules);
    for (const event of state.events) resultOfEvent(state, event);
  },
  // Counted in entries and games.
  capacity: 10 * MAX_ENTRIES,
  weight: ({ events, games }) => events.reduce((weight, { entries }) => weight + entries.size, 1 + games.size),
  longFrom: 200,
  listOf: tournamentLists.bowler,
  bowlersOf: ({ bowlers }) => bowlers.values().map(({ id }) => id),
});

export async function findTournament(source: Source, id: number): Promise<TournamentSnapshot> {
  const tournament = await source.get(tournamentLog, id);
  if (!tournament) throw new HouseError("tournament-not-found", `There is no tournament ${id}.`);
  return tournament;
}

/** The version that a director edits. The scores that come in meanwhile do not make it stale. */
export const editedVersionOf = ({ id, state }: TournamentSnapshot): Version => ({ id, ...state.lastEdit });
