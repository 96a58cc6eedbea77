import { nameOfBowler } from "../bowlers/bowlers.ts";
import { findTeam, type LeagueState } from "../leagues/log/state.ts";
import type { Source } from "../ledger/log.ts";
import type { Entry } from "./book-log.ts";

/** Whose account it is: a bowler's, or without one, that of a team's vacancies. */
export type Holder = Pick<Entry, "bowlerId" | "teamId">;

export const keyOf = ({ bowlerId, teamId }: Holder): string => (bowlerId ? `bowler ${bowlerId}` : `team ${teamId}`);

export async function nameOfHolder(source: Source, league: LeagueState, { bowlerId, teamId }: Holder): Promise<string> {
  return bowlerId === null ? `Vacancy of ${findTeam(league, teamId as number).name}` : nameOfBowler(source, bowlerId);
}
