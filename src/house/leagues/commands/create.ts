import type { NewLeague } from "../../../protocol/schemas/league/leagues.ts";
import { bowlerIdsFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import { lastWholeWeek } from "../import/joined-season.ts";
import type { LeaguePlan } from "../import/plan.ts";
import { factsOf } from "../import/season-facts.ts";
import type { LeagueEvent } from "../log/events.ts";
import { leagueLog } from "../log/league-log.ts";
import { type LeagueSnapshot, type LeagueState, weekNumbered } from "../log/state.ts";
import { teamIdsByName } from "../reading/names.ts";
import { isCarriedIn } from "../reading/progress.ts";
import { appendAll, applyToLeague, atHand } from "./change.ts";
import { creation } from "./creation.ts";
import { timeSet } from "./settings.ts";
import { askAboutNames, countedTwice } from "./starting-figures.ts";
import { linesWithIds, withWholeLineup } from "./typed-scores.ts";

/** Stores a league, with as much of its season as it is given. `plan` is what `planLeague` made of the same. */
export async function createLeague(draft: Draft, given: NewLeague, plan: LeaguePlan): Promise<LeagueSnapshot> {
  askAboutNames(draft, plan.misspelt);
  const ids = await bowlerIdsFor(draft, plan.bowlers);
  const league = draft.create(leagueLog, await creation(draft, given, plan, [...ids.values()]));
  const facts = await factsOf(atHand(draft, league), given);
  const told = appendAll(draft, league, [...timeSet(league.state, given), ...facts]);
  return applyToLeague(draft, told, scoresSoFar(told.state, given, ids));
}

/** A week that has been bowled stands as it was. Scores after the last of those are pre-bowls, and wait for the rest. */
function scoresSoFar(state: LeagueState, given: NewLeague, ids: ReadonlyMap<string, number>): LeagueEvent[] {
  const idOf = teamIdsByName(state.teams, "has scores");
  const played = lastWholeWeek(given, state.teams.length);
  const events: LeagueEvent[] = [];
  for (const match of given.matches ?? []) {
    const week = weekNumbered(state, match.week);
    if (isCarriedIn(state, week)) throw countedTwice(week.number);
    for (const side of match.sides) {
      const team = idOf(side.team);
      const typed = { lines: linesWithIds(state, week, team, side.lines, ids), totals: side.totals };
      const night = week.number > played || side.totals ? withWholeLineup(state, week, team, typed) : typed;
      const bowledOn = side.bowledOn && side.bowledOn !== week.date ? side.bowledOn : null;
      events.push({ type: "scores-typed", week: week.id, team, bowledOn, ...night });
    }
  }
  return events;
}
