import type { Follower } from "../competitions/merges.ts";
import { HouseError } from "../errors.ts";
import { applyToLeague } from "./change.ts";
import { leagueLists, leagueLog } from "./league-log.ts";
import type { InForce, LeagueState } from "./state.ts";

/** Leagues, as they follow a merge of bowlers. */
export const leagueFollower: Follower<LeagueState> = {
  kind: leagueLog,
  listOf: leagueLists.bowler,
  tell(draft, league, event) {
    if (event.type === "bowlers-merged") checkMayBeOne(league.state, [event.from, event.into]);
    return applyToLeague(draft, league, [event]);
  },
};

function checkMayBeOne(state: LeagueState, pair: readonly number[]): void {
  const hasBoth = ({ rosters }: InForce): boolean =>
    pair.every((id) => [...rosters.values()].some((roster) => roster.includes(id)));
  const week = state.weeks.find(hasBoth);
  if (week || hasBoth(state)) {
    const when = week ? ` in week ${week.number}` : "";
    throw new HouseError("merge-refused", `Both are on a roster of ${state.name}${when}. Change that roster first.`);
  }
  if (pair.every((id) => state.start.bowlers?.some(({ name }) => name === String(id))))
    throw new HouseError(
      "merge-refused",
      `Both have starting figures in ${state.name}. Put them under one name first.`,
    );
}
