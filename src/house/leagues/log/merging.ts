import { keptIdIn, type MergeEvent } from "../../competitions/merges.ts";
import { HouseError } from "../../errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import { Pacer } from "../../pacer.ts";
import { appendAll, settleWeek } from "../commands/change.ts";
import { isGameOfTonight, letLanesFollow } from "../lanes/lanes-follow.ts";
import { bowlersOfTeam, bowlersOfWeek } from "../reading/slot-results.ts";
import type { LeagueEvent } from "./events.ts";
import { type InForce, type LaneGame, type LeagueSnapshot, type LeagueState, matchesIn, type Week } from "./state.ts";

export async function followMerge(
  draft: Draft,
  before: LeagueSnapshot,
  after: LeagueSnapshot,
  event: MergeEvent,
): Promise<void> {
  const isMerging = event.type === "bowlers-merged";
  const pair = [event.from, isMerging ? event.into : keptIdIn(before.state)(event.from)];
  if (isMerging) checkMayBeOne(before.state, pair);
  let league = appendAll(draft, after, isMerging ? [] : locksCarried(before.state, after.state));

  const isOfTonight = isGameOfTonight(league.state);
  const stale = new Set<number>();
  const pacer = new Pacer();
  for (const [index, week] of league.state.weeks.entries()) {
    for (const game of gamesNaming(week, pair)) if (isOfTonight(game)) stale.add(game.gameId);
    // Old sheets keep the name that they were bowled under, but any may have taken the other while the two were one.
    if (!isMerging) for (const game of gamesNaming(week, [event.from])) stale.add(game.gameId);
    league = await settleWeek(draft, league, before.state.weeks[index], week);
    await pacer.letOthersRun();
  }
  await letLanesFollow(draft, league.state, league, ({ gameId }) => stale.has(gameId), pacer);
}

function gamesNaming(week: Week, bowlerIds: readonly number[]): LaneGame[] {
  const hasOne = (team: number): boolean => bowlersOfTeam(week, team).some((id) => bowlerIds.includes(id));
  return matchesIn(week).flatMap(({ teams, games }) => (teams.some(hasOne) ? games : []));
}

function checkMayBeOne(state: LeagueState, pair: readonly number[]): void {
  const hasBoth = (rosters: InForce["rosters"]): boolean =>
    pair.every((id) => [...rosters.values()].some((roster) => roster.includes(id)));
  const week = state.weeks.find(
    ({ rosters, makeUpRosters }) => hasBoth(rosters) || hasBoth(new Map([...rosters, ...makeUpRosters])),
  );
  if (week || hasBoth(state.rosters)) {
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
function locksCarried(merged: LeagueState, apart: LeagueState): LeagueEvent[] {
  const keptId = keptIdIn(merged);
  const events: LeagueEvent[] = [];
  for (const [index, week] of apart.weeks.entries()) {
    const held = merged.weeks[index]?.lock?.ratings;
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
