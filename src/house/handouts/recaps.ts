import { sum } from "../../competition/numbers.ts";
import type { TeamResult } from "../../league/index.ts";
import { hasHandicap } from "../../league/rules.ts";
import { ratingOfGame } from "../../league/team-night.ts";
import type { Recaps } from "../../protocol/schemas/league/handouts.ts";
import { type LeagueState, rosterOnNight, type Week, weekNumbered } from "../leagues/log/state.ts";
import { lineupsIn } from "../leagues/reading/lineups.ts";
import { Names } from "../leagues/reading/names.ts";
import { isUnderWay, latestWeekOf, nightAfter } from "../leagues/reading/progress.ts";
import {
  pairingsAfter,
  type RatedWeek,
  ratedWeekOf,
  scorebookOf,
  seasonBefore,
  termsOf,
} from "../leagues/reading/season.ts";
import type { Source } from "../ledger/log.ts";
import { nightOf, scoresOn, teamsIn } from "./weeks.ts";

type Side = Recaps["matches"][number]["sides"][number];

/** What every pair's sheet of a night is made from. */
interface RecapInputs {
  readonly week: Week;
  readonly names: Names;
  readonly results: ReadonlyMap<number, TeamResult<number>>;
  readonly ratingOf: RatedWeek["ratingOf"];
}

/** A sheet for each pair, with the lineups as they stand and any scores so far. */
export async function recapsOf(
  source: Source,
  state: LeagueState,
  wanted: number | undefined,
  today: string,
): Promise<Recaps> {
  const week = weekNumbered(state, wanted ?? tonight(state, today));
  const { gamesPerNight } = state;
  const scorebook = scorebookOf(state);
  const season = await seasonBefore(scorebook, week.number);
  const pairings = pairingsAfter(season, state, week);
  const results = new Map(teamsIn(season.play(scorebook.weekOf(week))).map((own) => [own.team, own]));
  const names = await Names.of(source, state);
  const rated = ratedWeekOf(scorebook, week);
  const night = { week, names, results, ratingOf: rated.ratingOf };
  const matches = pairings.map((pairing) => {
    const { teams, complete } = lineupsIn(state, rated, pairing);
    return { lane: pairing.lane, sides: teams.map((result) => sideOf(night, result, complete)) };
  });
  const { name: league, weeks } = state;
  const { rules } = termsOf(week);
  const columns = {
    hasHandicap: hasHandicap(rules),
    hasMatchPoints: rules.matchGamePoints + rules.matchSeriesPoints > 0,
  };
  return {
    league,
    ...nightOf(week),
    weeks: weeks.length,
    startWeek: state.start.week,
    gamesPerNight,
    ...columns,
    matches,
  };
}

/** The week that is dated today, or else the one on the lanes, the next, or the last. */
function tonight(state: LeagueState, today: string): number {
  const { weeks, onLanes } = state;
  const latest = latestWeekOf(state);
  const dated = weeks.find(({ date }) => date === today);
  const undatedOnLanes = weeks.findLast(({ id, date }) => date === null && [...onLanes.values()].includes(id));
  return (dated ?? undatedOnLanes ?? nightAfter(weeks, latest, isUnderWay))?.number ?? Math.max(1, latest);
}

function sideOf(
  { week, names, results, ratingOf }: RecapInputs,
  asStands: TeamResult<number>,
  isComplete: boolean,
): Side {
  const team = asStands.team;
  const { rules } = termsOf(week);
  const roster = rosterOnNight(week, team);
  const lines = asStands.lines.map((line, index) => {
    const rating = line.bowler === null ? ratingOfGame("vacant", null, rules) : line.rating;
    return {
      slot: line.slot,
      bowler: line.bowler === null ? null : names.namedBowler(line.bowler),
      substitute: line.bowler !== null && !roster.includes(line.bowler),
      average: rating?.average ?? null,
      handicap: rating && !rules.teamDifference ? rating.handicap : null,
      games: scoresOn([line]),
      points: isComplete ? (asStands.linePoints[index] as number) : null,
    };
  });
  const reserves = [];
  for (const id of rosterOnNight(week, team)) {
    if (id === null || lines.some(({ bowler }) => bowler?.id === id)) continue;
    const { average = null, handicap = null } = ratingOf(id) ?? {};
    const rating = { average, handicap: rules.teamDifference ? null : handicap };
    reserves.push({ slot: null, bowler: names.namedBowler(id), substitute: false, ...rating, games: [], points: null });
  }

  const result = results.get(team);
  return {
    team: names.namedTeam(team),
    lane: asStands.lane,
    lines: [...lines, ...reserves],
    handicap: handicapOf(asStands),
    scratch: result?.scratch ?? [],
    totals: result?.games ?? [],
    forfeited: result?.forfeited ?? [],
    points: result && result.why.length > 0 ? result.points : null,
  };
}

/** That of whoever last came into each slot. */
function handicapOf({ lines }: TeamResult<number>): number | null {
  const bySlot = new Map(lines.map((line) => [line.slot, line]));
  const holders = [...bySlot.values()];
  if (holders.some(({ bowler, rating }) => bowler !== null && rating === null)) return null;
  return sum(holders.flatMap(({ handicaps }) => handicaps.slice(-1)));
}
