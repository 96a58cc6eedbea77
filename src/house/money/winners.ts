import {
  type Contender,
  type SpecialPrize,
  type Wins,
  winsByPlace,
  winsOfTeams,
} from "../../league/money/prize-list.ts";
import { nameOfSpecial, nameOfTable } from "../../league/money/prize-names.ts";
import type { Season } from "../../league/season.ts";
import type { LeagueState } from "../leagues/log/state.ts";
import { latestWeekOf } from "../leagues/reading/progress.ts";
import { scorebookOf, seasonBefore, standingsAfter } from "../leagues/reading/season.ts";
import type { LeagueBook } from "./book-log.ts";
import { prizeTablesOf, tableFor } from "./prize-tables.ts";

/** Who has won one part of the prize list, over these weeks. */
export interface Won extends Wins {
  readonly of: SpecialPrize["of"];
  readonly name: string;
  readonly firstWeek: number;
  readonly lastWeek: number;
}

/** As the season stands. A segment that has not begun has no winners. */
export async function winnersOf({ league, book }: LeagueBook): Promise<Won[]> {
  const { prizes, terms } = book.state;
  const sharing = { rounding: prizes.rounding, currency: terms.currency };
  const week = latestWeekOf(league);
  const season = await seasonBefore(scorebookOf(league), week + 1);
  const tables = prizeTablesOf(league);
  const won: Won[] = [];

  for (const list of prizes.teams) {
    const table = tableFor(tables, list);
    if (!table || table.firstWeek > week) continue;
    const { firstWeek, lastWeek, segment, teamIds } = table;
    const rules = segment === null ? { ...league.rules, segmentStarts: [] } : league.rules;
    const standings = standingsAfter(season, { rules, divisions: league.divisions }, Math.min(week, lastWeek), teamIds);
    const rows = standings.map(({ team, place, won }) => ({ id: team, place, won }));
    won.push({ of: "teams", name: nameOfTable(list), firstWeek, lastWeek, ...winsOfTeams(rows, list, sharing) });
  }

  const passedOver = { teams: new Set<number>(), bowlers: new Set<number>() };
  for (const special of prizes.specials) {
    const { of, places } = special;
    const contenders = contendersFor(special, league, season).filter(({ id }) => !passedOver[of].has(id));
    const wins = winsByPlace(contenders, places, sharing);
    if (prizes.oneSpecialEach) for (const { id } of wins.wins) passedOver[of].add(id);
    won.push({ of, name: nameOfSpecial(special), firstWeek: 1, lastWeek: league.weeks.length, ...wins });
  }
  return won;
}

function contendersFor(special: SpecialPrize, league: LeagueState, season: Season<number>): Contender[] {
  const { of, category } = special;
  const qualifies = (id: number): boolean =>
    season.averages.tallyOf(id).games >= Math.max(1, league.rules.minGames) &&
    (category === null || league.categories.get(id) === category);
  const contenders: Contender[] = [];
  for (const id of of === "teams" ? league.rosters.keys() : [...league.bowlers].filter(qualifies)) {
    const figure = figureOf(id, special, league, season);
    if (figure !== null) contenders.push({ id, figure });
  }
  return contenders;
}

function figureOf(id: number, { of, feat }: SpecialPrize, league: LeagueState, season: Season<number>): number | null {
  if (feat !== "average" && feat !== "mostImproved") return season.bests[of].of(id, feat);
  const { games, pins, firstNightAverage } = season.averages.tallyOf(id);
  if (feat === "average") return pins / games;
  const from = league.enteringAverages.get(id) ?? firstNightAverage;
  const to = Math.floor(pins / games);
  return from !== null && to > from ? to - from : null;
}
