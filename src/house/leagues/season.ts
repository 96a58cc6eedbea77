import {
  type League,
  type LeagueSheet,
  type Line,
  leagueSheet,
  type Match,
  type MatchResult,
  type Pairing,
  positionRound,
  type Score,
  type TeamResult,
} from "../../league/index.ts";
import { isBowled } from "../../league/league.ts";
import { bowlerLog } from "../bowlers/bowlers.ts";
import type { Source } from "../ledger/log.ts";
import type { GameScores, LaneScore, LaneScores } from "./lane-scores.ts";
import { hasBegun, isUnderWay, type LeagueState, type TypedNight, teamOf, type Week, weekOf } from "./league-log.ts";

/** A league with its lanes' scores and its bowlers' names filled in, ready for the engine. */
export class Season {
  readonly state: LeagueState;
  readonly names: ReadonlyMap<number, string>;
  readonly #league: League;
  readonly #sheets = new Map<number, LeagueSheet>();

  /** `earlier` is reused, with the sheets it has worked out, if nothing that it rests on has changed. */
  static async gather(state: LeagueState, books: Source, laneScores: LaneScores, earlier?: Season): Promise<Season> {
    const scores = await laneScores.of(state.weeks.flatMap(({ games }) => games.map(({ gameId }) => gameId)));
    const mentioned = [
      ...state.teams.flatMap(({ roster }) => roster),
      ...state.enteringAverages.keys(),
      ...state.weeks.flatMap(({ typed }) =>
        [...typed.values()].flatMap(({ lines }) => lines.map(({ bowlerId }) => bowlerId)),
      ),
      ...[...scores.values()].flatMap((sides) => sides.flat().map(({ bowlerId }) => bowlerId)),
    ];
    const names = new Map<number, string>();
    for (const id of new Set(mentioned))
      if (id !== null) names.set(id, (await books.get(bowlerLog, id))?.state.name ?? `Bowler ${id}`);
    const basis = JSON.stringify([[...names], [...scores]]);
    return earlier?.state === state && earlier.#basis === basis ? earlier : new Season(state, names, scores, basis);
  }

  readonly #basis: string;

  private constructor(
    state: LeagueState,
    names: ReadonlyMap<number, string>,
    scores: ReadonlyMap<number, GameScores>,
    basis: string,
  ) {
    this.state = state;
    this.names = names;
    this.#basis = basis;
    this.#league = {
      rules: state.rules,
      teams: state.teams.map(({ name, roster }) => ({ name, roster: roster.map((id) => this.nameOf(id)) })),
      bowlers: Array.from(state.enteringAverages, ([id, enteringAverage]) => ({
        name: this.nameOf(id) ?? "",
        enteringAverage,
      })),
      locks: state.weeks.flatMap(({ locks }, index) =>
        (locks ?? []).map(({ bowlerId, ...lock }) => ({
          week: index + 1,
          bowler: this.nameOf(bowlerId) ?? "",
          ...lock,
        })),
      ),
      matches: state.weeks.flatMap((week, index) => (hasBegun(week) ? this.#matchesOf(week, index + 1, scores) : [])),
    };
  }

  /** The last week that is on the lanes or typed in for most teams, so one team's pre-bowl does not move the sheet on. */
  get latestWeek(): number {
    return this.state.weeks.findLastIndex((week) => isUnderWay(this.state, week)) + 1;
  }

  nameOf(bowlerId: number | null): string | null {
    return bowlerId === null ? null : (this.names.get(bowlerId) ?? null);
  }

  sheet(week: number): LeagueSheet {
    const sheet = this.#sheets.get(week) ?? leagueSheet(this.#league, { week });
    // A sheet holds its whole season, so only the last few are kept.
    if (this.#sheets.size >= 3 && !this.#sheets.has(week)) this.#sheets.clear();
    this.#sheets.set(week, sheet);
    return sheet;
  }

  matches(week: number): MatchResult[] {
    return this.sheet(week).matches.filter((match) => match.week === week);
  }

  results(week: number): TeamResult[] {
    return this.matches(week).flatMap(({ teams }) => teams);
  }

  /** Whether every match of a week has all its scores. A team with a bye need not have bowled. */
  isComplete(week: number): boolean {
    const matches = this.matches(week);
    return matches.length > 0 && matches.every(({ complete, teams }) => complete || teams.length < 2);
  }

  /** The other team for which a bowler has bowled in a week, or stands on the lanes. */
  otherTeamOf(bowler: string | null, week: number, ownTeam: string): string | undefined {
    const isOnLanes = weekOf(this.state, week).games.length > 0;
    const takesPart = ({ games }: Line): boolean =>
      games.some(isBowled) || (isOnLanes && games.every((score) => score === null));
    return this.results(week).find(
      ({ team, lines }) =>
        team !== ownTeam && lines.some((line) => bowler !== null && line.bowler === bowler && takesPart(line)),
    )?.team;
  }

  /** A position round that has not begun is drawn from the standings as they are now. */
  pairings(week: number): readonly Pairing[] {
    const { teams, firstLane } = this.state;
    const byPlace = (): number[] =>
      this.sheet(week - 1).standings.map(({ team }) => teams.findIndex(({ name }) => name === team) + 1);
    return weekOf(this.state, week).pairings ?? positionRound(byPlace(), firstLane);
  }

  /** What a bowler bowls off in a week. A newcomer has nothing until their first game of it. */
  rating(bowler: string | null, week: number): { readonly average: number; readonly handicap: number } | undefined {
    const { average = null, handicap = null } = this.sheet(week - 1).bowlers.find(({ name }) => name === bowler) ?? {};
    if (average !== null && handicap !== null) return { average, handicap };
    const lines = this.results(week).flatMap(({ lines }) => lines);
    const rating = lines.find((line) => line.bowler === bowler)?.rating;
    return rating ? { average: rating.average, handicap: rating.handicap } : undefined;
  }

  #matchesOf({ pairings, games, typed }: Week, week: number, scores: ReadonlyMap<number, GameScores>): Match[] {
    return (pairings ?? []).map(({ lane, teams }) => {
      const links = games.filter(({ team }) => team === teams[0]);
      const sides = teams.map((team, side) => {
        const bowled = links.map(({ number, gameId }) => ({ number, players: scores.get(gameId)?.[side] ?? [] }));
        return {
          team: teamOf(this.state, team).name,
          lane: lane + side,
          lines: this.#linesOf(typed.get(team), bowled),
        };
      });
      return { week, sides };
    });
  }

  /** A typed score stands in place of the lane's, slot by slot and game by game. */
  #linesOf(
    typed: TypedNight | undefined,
    bowled: readonly { number: number; players: readonly LaneScore[] }[],
  ): Line[] {
    const gameCount = Math.max(typed?.lines[0]?.games.length ?? 0, bowled.length > 0 ? this.state.gamesPerNight : 0);
    const lines = new Map<string, Line & { games: (Score | null)[] }>();
    const put = (bowler: string | null, slot: number, game: number, score: Score | null): void => {
      if ([...lines.values()].some((other) => other.slot === slot && other.games[game] !== null)) return;
      const line = lines.get(`${slot} ${bowler}`) ?? { bowler, slot, games: Array<Score | null>(gameCount).fill(null) };
      line.games[game] = score;
      lines.set(`${slot} ${bowler}`, line);
    };
    for (const { bowlerId, slot, games } of typed?.lines ?? [])
      for (const [game, score] of games.entries()) put(this.nameOf(bowlerId), slot, game, score);
    for (const { number, players } of bowled) {
      for (const [place, { bowlerId, name, score }] of players.entries())
        put(score === "vacant" ? null : (this.nameOf(bowlerId) ?? name), place + 1, number - 1, score);
    }
    return [...lines.values()].sort((a, b) => a.slot - b.slot);
  }
}
