import { checkAdjustment } from "../../../league/checks.ts";
import type { PointsAdjustment } from "../../../protocol/schemas/league/facts.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { withValue } from "../../ledger/maps.ts";
import { Id, Text } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { inWeek } from "../log/edits.ts";
import { Points } from "../log/shapes.ts";
import { findTeam, findWeek, weekNumbered } from "../log/state.ts";
import { changeOf, listed, teamInWeek } from "../reading/phrases.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

/** Gives a team points by hand, or takes some away. They count from that week's sheet on. */
export function adjustPoints(
  { state }: LeagueAtHand,
  week: number,
  team: number,
  { points, lost = 0, note }: PointsAdjustment,
): AdjustmentEvent[] {
  checkAdjustment({ week, team: findTeam(state, team).name, points, lost, note });
  return [{ type: "points-adjusted", week: weekNumbered(state, week).id, team, points, lost, note: cleanName(note) }];
}

type AdjustmentEvent = EventOf<typeof adjustmentEvents>;

export const adjustmentEvents = [
  /** It replaces the team's adjustment in that week. One of no points takes it away. */
  leagueEvent(
    "points-adjusted",
    { week: Id, team: Id, points: Points, lost: Points, note: Text },
    {
      apply(state, { week, team, points, lost, note }) {
        const given = points || lost ? { points, lost, note } : undefined;
        return inWeek(state, week, ({ adjustments }) => ({ adjustments: withValue(adjustments, team, given) }));
      },
      sentence(event, step) {
        const [was, now] = [step.before, step.after].map((state) => {
          const given = findWeek(state, event.week).adjustments.get(event.team);
          return given ? `${given.points} won and ${given.lost} lost` : "none";
        });
        const change = listed(changeOf("the adjustment", was, now), `the adjustment stayed ${now}`);
        return `${teamInWeek(step, event)}: ${change}${event.note && ` (${event.note})`}`;
      },
    },
  ),
];
