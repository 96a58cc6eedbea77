import { LeagueError, type LeagueRules } from "../../../league/index.ts";
import { leagueRules, rulesThatDiffer } from "../../../league/rules.ts";
import type { LeagueChange } from "../../../protocol/schemas/leagues.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import type { EventOf } from "../log/events.ts";
import { type LeagueSnapshot, type LeagueState, type Week, weekNumbered } from "../log/state.ts";
import { hasBegun } from "../reading/progress.ts";
import { applyToLeague } from "./change.ts";

/** Renames a league, or changes its rules for the whole season or from a week on. A locked week keeps its own. */
export function changeLeague(draft: Draft, league: LeagueSnapshot, change: LeagueChange): Promise<LeagueSnapshot> {
  const { name } = change;
  return applyToLeague(draft, league, [{ ...rulesChanged(league.state, change), name: name && cleanName(name) }]);
}

export function rulesChanged(state: LeagueState, change: Omit<LeagueChange, "name">): EventOf<"changed"> {
  const { rules } = change;
  const fromWeek = change.fromWeek && weekNumbered(state, change.fromWeek).id;
  if (leagueRules({ ...state.rules, ...rules }).discipline !== state.rules.discipline) {
    if (fromWeek) throw new LeagueError("invalid-rules", "The discipline is the same in every week.");
    const hasAverages = state.enteringAverages.size > 0 || !!state.start.bowlers?.length;
    if (state.weeks.some((week) => hasBegun(week) || week.lock) || hasAverages)
      throw new LeagueError("invalid-rules", "The discipline cannot change once the league has scores or averages.");
  }
  return { type: "changed", rules, fromWeek };
}

/** For each week whose rules are not those of the week before, the ones that differ. */
export function ruleChangesIn(
  weeks: readonly Week[],
  rulesOf: (week: Week) => LeagueRules = ({ rules }) => rules,
): { fromWeek: number; rules: Partial<LeagueRules> }[] {
  return weeks.slice(1).flatMap((week, index) => {
    const rules = rulesThatDiffer(rulesOf(weeks[index] as Week), rulesOf(week));
    return Object.keys(rules).length > 0 ? { fromWeek: week.number, rules } : [];
  });
}
