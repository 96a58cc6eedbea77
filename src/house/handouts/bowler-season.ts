import { setImmediate as nextTurn } from "node:timers/promises";
import { Averages } from "../../league/averages.ts";
import { dayOfBowler, MAX_GAMES, type Side } from "../../league/league.ts";
import { ratingIn } from "../../league/season.ts";
import { teamNightOf } from "../../league/team-night.ts";
import type { BowlerSeason } from "../../protocol/schemas/league/handouts.ts";
import { HouseError } from "../errors.ts";
import { type LeagueSnapshot, rosterOnNight } from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { sharedScorebook } from "../leagues/reading/season.ts";
import type { Source } from "../ledger/log.ts";
import { lastTeamsOf, nightOf, scoresOn, sharedLatestWeek } from "./weeks.ts";

/** Each night on which the bowler has a score. One who is absent from a team and bowls for another has it twice. */
export async function bowlerSeason(source: Source, league: LeagueSnapshot, id: number): Promise<BowlerSeason> {
  const { state } = league;
  if (!state.bowlers.has(id)) throw new HouseError("bowler-not-found", `${state.name} has no bowler ${id}.`);
  const names = await Names.of(source, state);
  const carried = state.start.bowlers.get(id);
  const start = carried ? { week: state.start.week, games: carried.games, pins: carried.pins } : null;

  const weeks: BowlerSeason["weeks"][number][] = [];
  let { games, pins } = start ?? { games: 0, pins: 0 };
  const latest = await sharedLatestWeek(source, league);
  const { order, weekOf } = await sharedScorebook(source, league);
  // Nobody else's games bear on a bowler's own figures, so only the bowler's sides are looked at.
  const isOwn = ({ lines }: Side<number>): boolean => lines.some(({ bowler }) => bowler === id);
  const averages = new Averages(state.start.bowlers);
  for (const week of state.weeks.slice(0, latest)) {
    const bowled = weekOf(week);
    for (const side of bowled.matches.flatMap(({ sides }) => sides).filter(isOwn)) {
      const rating = ratingIn(side, id, averages, bowled);
      const own = side.lines.filter(({ bowler }) => bowler === id);
      const scores = scoresOn(teamNightOf(own, MAX_GAMES, bowled.terms.rules, Array(own.length).fill(rating)).lines);
      if (scores.every((score) => score === null)) continue;
      const isAheadOfTheSheet = order.countsAfter(week.number - 1, dayOfBowler(side, id)) >= latest;
      for (const score of isAheadOfTheSheet ? [] : scores) {
        if (score?.kind !== "bowled") continue;
        games++;
        pins += score.pins;
      }
      weeks.push({
        ...nightOf(week),
        team: names.namedTeam(side.team),
        substitute: !rosterOnNight(week, side.team).includes(id),
        average: rating?.average ?? null,
        handicap: rating?.handicap ?? null,
        games: scores,
        toDate: { games, pins },
      });
    }
    averages.add(bowled.countedAfter().filter(isOwn));
    await nextTurn();
  }

  const team = lastTeamsOf(state, latest).get(id);
  return {
    league: state.name,
    bowler: names.namedBowler(id),
    team: team === undefined ? null : names.namedTeam(team),
    category: state.categories.get(id) ?? null,
    enteringAverage: state.enteringAverages.get(id) ?? null,
    throughWeek: latest,
    start,
    weeks,
  };
}
