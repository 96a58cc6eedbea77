import type { FinalAverages } from "../../protocol/schemas/league/handouts.ts";
import type { LeagueSnapshot } from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { isPast, latestWeekOf } from "../leagues/reading/progress.ts";
import { latestSeason } from "../leagues/reading/season.ts";
import type { Source } from "../ledger/log.ts";
import { lastTeamsOf } from "./weeks.ts";

const OFFICIAL_GAMES = 21;

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** An association wants pins over games, whatever the league uses for handicaps. Starting figures and playoffs count. */
export async function finalAverages(source: Source, league: LeagueSnapshot): Promise<FinalAverages> {
  const { state } = league;
  const throughWeek = latestWeekOf(state);
  const { averages, bests } = await latestSeason(source, league);
  const names = await Names.of(source, state);
  const teamOf = lastTeamsOf(state, throughWeek);

  const bowlers: FinalAverages["bowlers"][number][] = [];
  for (const id of averages.bowlers) {
    const { games, pins } = averages.tallyOf(id);
    if (games === 0) continue;
    const team = teamOf.get(id);
    bowlers.push({
      id,
      name: names.bowler(id),
      team: team === undefined ? null : names.namedTeam(team),
      category: state.categories.get(id) ?? null,
      games,
      pins,
      average: Math.floor(pins / games),
      official: games >= OFFICIAL_GAMES,
      highGame: bests.bowlers.of(id, "scratchGame"),
      highSeries: bests.bowlers.of(id, "scratchSeries"),
    });
  }
  return {
    league: state.name,
    throughWeek,
    date: state.weeks[throughWeek - 1]?.date ?? null,
    final: state.weeks.every((week) => isPast(state, week) || week.matches?.length === 0),
    officialGames: OFFICIAL_GAMES,
    bowlers: bowlers.sort((a, b) => ALPHABET.compare(a.name, b.name)),
  };
}
