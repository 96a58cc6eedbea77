import { type Follower, keptIdIn, type MergeEvent } from "../../competitions/merges.ts";
import { HouseError } from "../../errors.ts";
import { applyToLeague } from "../commands/change.ts";
import { bowlersOfWeek } from "../reading/results.ts";
import type { LeagueEvent } from "./events.ts";
import { leagueLists, leagueLog } from "./league-log.ts";
import type { InForce, LeagueSnapshot, LeagueState } from "./state.ts";

/** Leagues, as they follow a merge of bowlers. */
export const leagueFollower: Follower<LeagueState> = {
  kind: leagueLog,
  listOf: leagueLists.bowler,
  bowlersOf: ({ bowlers }) => bowlers,
  tell(draft, league, event) {
    if (event.type === "bowlers-merged") checkMayBeOne(league.state, [event.from, event.into]);
    const held = event.type === "bowlers-unmerged" ? locksCarried(league, event, draft.now) : [];
    return applyToLeague(draft, league, [event, ...held]);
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
  if (pair.every((id) => state.start.bowlers.has(id)))
    throw new HouseError(
      "merge-refused",
      `Both have starting figures in ${state.name}. Put them under one name first.`,
    );
}

/** A week that was locked while two were one holds a single rating. It stays that of whoever bowled off it. */
function locksCarried({ state, version }: LeagueSnapshot, undoing: MergeEvent, now: number): LeagueEvent[] {
  const keptId = keptIdIn(state);
  const events: LeagueEvent[] = [];
  for (const [index, week] of leagueLog.apply(state, undoing, version + 1, now).weeks.entries()) {
    const held = state.weeks[index]?.lock?.ratings;
    if (!held) continue;
    for (const bowlerId of bowlersOfWeek(week)) {
      const rating = held.get(keptId(bowlerId));
      if (rating === undefined || week.lock?.ratings.has(bowlerId)) continue;
      const rated = rating ? [{ bowlerId, ...rating }] : [];
      events.push({ type: "ratings-held", week: week.id, rated, unrated: rating ? [] : [bowlerId] });
    }
  }
  return events;
}
