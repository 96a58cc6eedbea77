import type { BowlerSeason } from "../../protocol/schemas/handouts.ts";
import { HouseError } from "../errors.ts";
import { type LeagueState, rosterOf } from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { latestWeekOf } from "../leagues/reading/progress.ts";
import type { Source } from "../ledger/log.ts";
import { lastTeamsOf, nightOf, playedWeeks, scoresOn } from "./weeks.ts";

/** Each night on which the bowler has a score. One who is absent from a team and bowls for another has it twice. */
export async function bowlerSeason(source: Source, state: LeagueState, id: number): Promise<BowlerSeason> {
  if (!state.bowlers.has(id)) throw new HouseError("bowler-not-found", `${state.name} has no bowler ${id}.`);
  const names = await Names.of(source, state);
  const carried = state.start.bowlers.get(id);
  const start = carried ? { week: state.start.week, games: carried.games, pins: carried.pins } : null;

  const weeks: BowlerSeason["weeks"][number][] = [];
  let { games, pins } = start ?? { games: 0, pins: 0 };
  for await (const { week, teams, aheadOfTheSheet } of playedWeeks(state)) {
    for (const { team, lines } of teams) {
      const own = lines.filter(({ bowler }) => bowler === id);
      const scores = scoresOn(own);
      if (scores.every((score) => score === null)) continue;
      const inAverage = aheadOfTheSheet.includes(team) ? [] : scores;
      for (const score of inAverage) {
        if (score?.kind !== "bowled") continue;
        games++;
        pins += score.pins;
      }
      const { average = null, handicap = null } = own[0]?.rating ?? {};
      weeks.push({
        ...nightOf(week),
        team: names.namedTeam(team),
        substitute: !rosterOf(week, team).includes(id),
        average,
        handicap,
        games: scores,
        toDate: { games, pins },
      });
    }
  }

  const team = lastTeamsOf(state).get(id);
  return {
    league: state.name,
    bowler: names.namedBowler(id),
    team: team === undefined ? null : names.namedTeam(team),
    category: state.categories.get(id) ?? null,
    enteringAverage: state.enteringAverages.get(id) ?? null,
    throughWeek: latestWeekOf(state),
    start,
    weeks,
  };
}
