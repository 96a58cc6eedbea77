import { checkAdjustment } from "../../../league/checks.ts";
import type { PointsAdjustment } from "../../../protocol/schemas/league-facts.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import type { EventOf } from "../log/events.ts";
import { findTeam, type LeagueSnapshot, type LeagueState, weekNumbered } from "../log/state.ts";
import { applyToLeague } from "./change.ts";

/** Gives a team points by hand, or takes some away. They count from that week's sheet on. */
export function adjustPoints(
  draft: Draft,
  league: LeagueSnapshot,
  week: number,
  team: number,
  adjustment: PointsAdjustment,
): Promise<LeagueSnapshot> {
  return applyToLeague(draft, league, [pointsAdjusted(league.state, week, team, adjustment)]);
}

export function pointsAdjusted(
  state: LeagueState,
  week: number,
  team: number,
  { points, lost = 0, note }: PointsAdjustment,
): EventOf<"points-adjusted"> {
  checkAdjustment({ week, team: findTeam(state, team).name, points, lost, note });
  return { type: "points-adjusted", week: weekNumbered(state, week).id, team, points, lost, note: cleanName(note) };
}
