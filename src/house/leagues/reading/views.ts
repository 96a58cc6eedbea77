import type { CountedGame, League, LeagueWeek } from "../../../protocol/schemas/league/league-views.ts";
import type { LeagueVersion } from "../../../protocol/schemas/league/leagues.ts";
import { HouseError } from "../../errors.ts";
import { etagOf, type Source } from "../../ledger/log.ts";
import { ruleChangesIn } from "../commands/settings.ts";
import { editedVersionOf } from "../log/league-log.ts";
import {
  type LeagueSnapshot,
  type LeagueState,
  laneGamesIn,
  latestRosterOf,
  type PlacedGame,
  pairingsOf,
  type Week,
  weekNumbered,
} from "../log/state.ts";
import { type CountedSide, countedSidesOf, slotsInGame } from "./lane-figures.ts";
import { lineupsIn } from "./lineups.ts";
import { Names } from "./names.ts";
import { awaitedIn, firstWeekFor, hasScoresOrGames, inOrderOfBowling, latestWeekOf, weekJoined } from "./progress.ts";
import { pairingsAfter, ratedWeekOf, scorebookOf, seasonBefore } from "./season.ts";
import { typedLinesOf } from "./slot-results.ts";

export function versionOf(league: LeagueSnapshot): LeagueVersion {
  const edited = editedVersionOf(league);
  return { id: league.id, version: edited.version, etag: etagOf(edited) };
}

function headingOf(
  week: Week,
): Pick<
  LeagueWeek,
  "id" | "week" | "date" | "postponed" | "lineupSize" | "locked" | "begun" | "playoff" | "adjustments"
> {
  return {
    id: week.id,
    week: week.number,
    date: week.date,
    postponed: week.isPostponed,
    lineupSize: week.lineupSize,
    locked: week.lock !== null,
    begun: hasScoresOrGames(week),
    playoff: week.playoff,
    adjustments: Array.from(week.adjustments, ([team, adjustment]) => ({ team, ...adjustment })),
  };
}

export async function leagueView(source: Source, league: LeagueSnapshot): Promise<League> {
  const { state } = league;
  const names = await Names.of(source, state);
  const latestWeek = latestWeekOf(state);
  return {
    ...versionOf(league),
    name: state.name,
    rules: state.rules,
    gamesPerNight: state.gamesPerNight,
    time: state.time,
    minutes: state.minutes,
    teams: state.teams.map(({ id, name }) => ({
      id,
      name,
      roster: latestRosterOf(state, id).map(names.bowlerOrVacancy),
      division: state.divisions.get(id) ?? null,
      ...weeksOfTeam(state, id),
      rosterChangesFrom: firstWeekFor(state, id, [], latestWeek)?.number ?? null,
    })),
    lineupSize: state.lineupSize,
    holidays: state.holidays,
    forecasts: state.forecasts,
    latestWeek,
    bowlers: Array.from(bowlersOf(state), (id) => ({
      id,
      name: names.bowler(id),
      enteringAverage: state.enteringAverages.get(id) ?? null,
      category: state.categories.get(id) ?? null,
    })),
    start: names.start(state.start),
    ruleChanges: ruleChangesIn(inOrderOfBowling(state)),
    weeks: state.weeks.map((week) => ({ ...headingOf(week), pairings: pairingsOf(week) })),
  };
}

export function weeksOfTeam(
  state: LeagueState,
  id: number,
): Pick<League["teams"][number], "firstWeek" | "droppedFrom"> {
  const own = state.weeks.filter(({ rosters }) => rosters.has(id));
  const droppedFrom = state.rosters.has(id) ? null : (own.at(-1)?.number ?? 0) + 1;
  return { firstWeek: weekJoined(state, id)?.number ?? null, droppedFrom };
}

/** Today's members, those with an entering average, and then whoever else has a line in some week. */
export function bowlersOf({ rosters, enteringAverages, weeks, start, categories }: LeagueState): number[] {
  const ids = new Set([...[...rosters.values()].flat(), ...enteringAverages.keys()]);
  for (const { typed } of weeks)
    for (const { lines } of typed.values()) for (const line of lines) ids.add(line.bowlerId);
  for (const { game } of weeks.flatMap(inOrderOfOpening)) for (const slot of game.sides.flat()) ids.add(slot.bowlerId);
  for (const id of [...start.bowlers.keys(), ...categories.keys()]) ids.add(id);
  return [...ids].filter((id) => id !== null);
}

function inOrderOfOpening(week: Week): PlacedGame[] {
  return laneGamesIn(week).sort((a, b) => a.game.gameId - b.game.gameId);
}

export async function weekView(source: Source, league: LeagueSnapshot, number: number): Promise<LeagueWeek> {
  const { state } = league;
  const week = weekNumbered(state, number);
  const names = await Names.of(source, state);
  const scorebook = scorebookOf(state);
  const season = await seasonBefore(scorebook, number);
  const pairings = pairingsAfter(season, state, week);
  const rated = ratedWeekOf(scorebook, week);
  const sides = pairings.flatMap((pairing) => lineupsIn(state, rated, pairing).teams);
  return {
    ...headingOf(week),
    awaited: awaitedIn(state, week),
    lineups: sides.map(({ team, lines }) => ({
      team,
      lines: lines.map(({ bowler, slot, rating }) => ({
        bowler: names.bowlerOrVacancy(bowler),
        slot,
        average: rating?.average ?? null,
        handicap: rating?.handicap ?? null,
      })),
    })),
    etag: versionOf(league).etag,
    pairings,
    rosters: Array.from(week.rosters, ([team, roster]) => {
      const forMakeUp = week.makeUpRosters.get(team)?.map(names.bowlerOrVacancy);
      return { team, roster: roster.map(names.bowlerOrVacancy), ...(forMakeUp && { forMakeUp }) };
    }),
    results: season.play(scorebook.weekOf(week)).map(names.match),
    games: inOrderOfOpening(week).map(({ match, game }) => ({
      team: match.teams[0] as number,
      number: game.number,
      gameId: game.gameId,
      begun: !game.isIdle,
    })),
    typed: Array.from(week.typed, ([team, { bowledOn, totals }]) => ({
      team,
      bowledOn,
      ...(totals && { totals }),
      lines: typedLinesOf(week, team).map(({ bowlerId, ...line }) => ({
        bowler: names.bowlerOrVacancy(bowlerId),
        ...line,
      })),
    })),
  };
}

/** What the league counts today for one of its lanes' games, however long ago that was bowled. */
export async function countedGame(source: Source, { id, state }: LeagueSnapshot, gameId: number): Promise<CountedGame> {
  const place = state.weeks.flatMap(laneGamesIn).find(({ game }) => game.gameId === gameId);
  if (!place) throw new HouseError("game-not-found", `League ${id} has no game ${gameId}.`);
  const { week, match, game } = place;
  const names = await Names.of(source, state);
  const sides = countedSidesOf(ratedWeekOf(scorebookOf(state), week), match).map((side) =>
    sideView(side, game.number, names),
  );
  return { gameId, week: week.number, matchId: match.id, number: game.number, sides };
}

function sideView(side: CountedSide, game: number, names: Names): CountedGame["sides"][number] {
  const { teamId, result } = side;
  return {
    teamId,
    name: names.team(teamId),
    total: result.games[game - 1] ?? null,
    forfeited: result.forfeited.includes(game),
    games: result.games,
    points: result.points,
    slots: slotsInGame(side, game).map(({ slot, bowlerId, counted, handicap, isTyped, lane }) => ({
      slot,
      bowlerId,
      name: names.bowlerOrVacancy(bowlerId),
      score: counted,
      handicap,
      typed: isTyped,
      onLane: lane?.score ?? null,
    })),
  };
}
