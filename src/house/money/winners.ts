import type { Cents } from "../../competition/money.ts";
import type { Sharing } from "../../competition/prizes.ts";
import { isBowled, type Score } from "../../league/league.ts";
import {
  type Contender,
  type PrizeList,
  type SpecialPrize,
  type TeamPrizes,
  type Win,
  winsByPlace,
  winsOfTeams,
} from "../../league/money/prize-list.ts";
import { nameOfSpecial, nameOfTable } from "../../league/money/prize-names.ts";
import type { Season } from "../../league/season.ts";
import { segmentsOf } from "../../league/sheet.ts";
import type { LeagueState, Week } from "../leagues/log/state.ts";
import { latestWeekOf } from "../leagues/reading/progress.ts";
import { type Scorebook, scorebookOf, seasonBefore } from "../leagues/reading/season.ts";
import { isBowlingNight } from "./accounts.ts";
import type { LeagueBook } from "./book-log.ts";
import { openWeeksOf, waitOf } from "./finality.ts";
import { type PrizeTable, prizeTablesOf, tableFor } from "./prize-tables.ts";

/** Who has won one part of the prize list, over these weeks. */
export interface Won {
  readonly of: SpecialPrize["of"];
  readonly name: string;
  readonly firstWeek: number;
  readonly lastWeek: number;
  readonly wins: readonly (Win & { readonly waitsFor: string | null })[];
  readonly rounding: Cents;
  /** The teams whose places are still to be decided, in sentences. */
  readonly ties?: readonly string[];
}

export interface Winners {
  readonly won: readonly Won[];
  /** Why the season is not final, or null. */
  readonly waitsFor: string | null;
  hasBowledBy(bowlerId: number, week: number): boolean;
}

/** A season as far as it has come. */
interface SoFar {
  readonly league: LeagueState;
  readonly week: number;
  readonly season: Season<number>;
  readonly open: readonly Week[];
  readonly firstBalls: FirstBalls;
  readonly sharing: Sharing;
}

/** As the season stands. A segment that has not begun has no winners, and whoever has bowled no ball wins nothing. */
export async function winnersOf({ league, book }: LeagueBook): Promise<Winners> {
  const { prizes, terms } = book.state;
  const sharing = { rounding: prizes.rounding, currency: terms.currency };
  const open = openWeeksOf(league);
  const week = open.length === 0 ? league.weeks.length : latestWeekOf(league);
  const scorebook = scorebookOf(league);
  const season = await seasonBefore(scorebook, week + 1);
  const firstBalls = firstBallsIn(scorebook);
  const soFar = { league, week, season, open, firstBalls, sharing };

  const tables = prizeTablesOf(league);
  const ofTables = prizes.teams.flatMap((list) => {
    const table = tableFor(tables, list);
    return table && table.firstWeek <= week ? wonInTable(soFar, table, list) : [];
  });
  const wholeSeason = { firstWeek: 1, lastWeek: league.weeks.length };
  const waitsFor = waitOf(league, open, wholeSeason)?.reason ?? null;
  return {
    won: [...ofTables, ...specialsWon(soFar, prizes, waitsFor)],
    waitsFor,
    hasBowledBy: (bowlerId, last) => isBy(last, firstBalls.bowlers.get(bowlerId)),
  };
}

/** The week in which each team and each bowler first bowled, which is 0 for those who carry figures in. */
type FirstBalls = Readonly<Record<SpecialPrize["of"], ReadonlyMap<number, number>>>;

const isBy = (last: number, week: number | undefined): boolean => week !== undefined && week <= last;

function firstBallsIn({ state, weekOf }: Scorebook): FirstBalls {
  const teams = new Map<number, number>();
  const bowlers = new Map<number, number>();
  for (const week of state.weeks.toReversed()) {
    for (const { team, lines, totals } of weekOf(week).matches.flatMap(({ sides }) => sides)) {
      // A game that is known only by its total was bowled by whoever has no score in it.
      const isInTotal = (score: Score | null, game: number): boolean =>
        score === null && (totals?.scratch[game] ?? null) !== null;
      for (const { bowler, games } of lines) {
        if (bowler === null || !(games.some(isBowled) || games.some(isInTotal))) continue;
        teams.set(team, week.number);
        bowlers.set(bowler, week.number);
      }
    }
  }
  for (const team of state.start.teams.keys()) teams.set(team, 0);
  for (const [bowler, { games }] of state.start.bowlers) if (games > 0) bowlers.set(bowler, 0);
  return { teams, bowlers };
}

function wonInTable(soFar: SoFar, table: PrizeTable, list: TeamPrizes): Won {
  const { league, week, season, open, firstBalls, sharing } = soFar;
  const { firstWeek, lastWeek, segment } = table;
  const rules = segment === null ? { ...league.rules, segmentStarts: [] } : league.rules;
  const teams = table.teamIds.filter((id) => isBy(lastWeek, firstBalls.teams.get(id)));
  const standings = segmentsOf(season, { week, rules, teams })[(segment ?? 1) - 1]?.standings ?? [];
  const rows = standings.map(({ team, place, won }) => ({ id: team, place, won }));

  const byPlace = winsOfTeams(rows, { ...list, base: 0, pointsPool: 0 }, sharing);
  const name = nameOfTable(list);
  const wins: Won["wins"][number][] = [];
  const ties = new Set<string>();
  for (const win of byPlace.wins) {
    const wait = waitOf(league, open, { firstWeek, lastWeek, place: { teamId: win.id, standings } });
    if (wait && wait.kind !== "scores") ties.add(`${name}: ${wait.reason}`);
    // Pins say nothing of who will win a playoff, so until then its prizes are nobody's.
    if (wait?.kind !== "playoff") wins.push({ waitsFor: wait?.reason ?? null, ...win });
  }
  const waitsFor = waitOf(league, open, table)?.reason ?? null;
  for (const win of winsOfTeams(rows, { ...list, places: [] }, sharing).wins) wins.push({ waitsFor, ...win });
  return { of: "teams", name, firstWeek, lastWeek, wins, ties: [...ties], rounding: byPlace.rounding };
}

function specialsWon(soFar: SoFar, prizes: PrizeList, waitsFor: string | null): Won[] {
  const leastGames = Math.max(1, gamesToQualify(soFar, prizes));
  const passedOver = { teams: new Set<number>(), bowlers: new Set<number>() };
  const won: Won[] = [];
  for (const special of prizes.specials) {
    const { of, places } = special;
    const contenders = contendersFor(special, soFar, leastGames).filter(({ id }) => !passedOver[of].has(id));
    const { wins, rounding } = winsByPlace(contenders, places, soFar.sharing);
    if (prizes.oneSpecialEach) for (const { id } of wins) passedOver[of].add(id);
    const weeks = { firstWeek: 1, lastWeek: soFar.league.weeks.length };
    won.push({ of, name: nameOfSpecial(special), ...weeks, wins: wins.map((win) => ({ waitsFor, ...win })), rounding });
  }
  return won;
}

/**
 * Unless the list or the league says, it is two thirds of the season's games so far. A league that joined in mid-season
 * may know of fewer games than were bowled, so it is never more than two thirds of the most that anybody has.
 */
function gamesToQualify({ league, week, season }: SoFar, { minGames }: PrizeList): number {
  if (minGames !== undefined || league.rules.minGames > 0) return Math.max(minGames ?? 0, league.rules.minGames);
  const isRegular = (night: Week): boolean => !night.playoff && isBowlingNight(league, night);
  const scheduled = league.gamesPerNight * league.weeks.slice(0, week).filter(isRegular).length;
  let most = 0;
  for (const id of league.bowlers) most = Math.max(most, season.averages.tallyOf(id).games);
  return Math.ceil((2 * Math.min(scheduled, most)) / 3);
}

function contendersFor(special: SpecialPrize, { league, season, firstBalls }: SoFar, leastGames: number): Contender[] {
  const { of, category } = special;
  const bowlerQualifies = (id: number): boolean =>
    season.averages.tallyOf(id).games >= leastGames && (category === null || league.categories.get(id) === category);
  const teams = [...league.rosters.keys()].filter((id) => firstBalls.teams.has(id));
  const contenders: Contender[] = [];
  for (const id of of === "teams" ? teams : [...league.bowlers].filter(bowlerQualifies)) {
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
