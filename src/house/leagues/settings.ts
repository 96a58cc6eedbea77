import { LeagueError } from "../../league/index.ts";
import { leagueRules } from "../../league/rules.ts";
import type { LeagueChange } from "../../protocol/schemas/leagues.ts";
import type { Draft } from "../ledger/draft.ts";
import { cleanName } from "../names.ts";
import { applyToLeague } from "./change.ts";
import { hasBegun } from "./progress.ts";
import { type LeagueSnapshot, weekNumbered } from "./state.ts";

/** Renames a league, or changes its rules for the whole season or from a week on. A locked week keeps its own. */
export function changeLeague(draft: Draft, league: LeagueSnapshot, change: LeagueChange): Promise<LeagueSnapshot> {
  const { state } = league;
  const { name, rules } = change;
  const fromWeek = change.fromWeek && weekNumbered(state, change.fromWeek).id;
  if (leagueRules({ ...state.rules, ...rules }).discipline !== state.rules.discipline) {
    if (fromWeek) throw new LeagueError("invalid-rules", "The discipline is the same in every week.");
    if (state.weeks.some((week) => hasBegun(week) || week.lock) || state.enteringAverages.size > 0)
      throw new LeagueError("invalid-rules", "The discipline cannot change once the league has scores or averages.");
  }
  return applyToLeague(draft, league, [{ type: "changed", name: name && cleanName(name), rules, fromWeek }]);
}
