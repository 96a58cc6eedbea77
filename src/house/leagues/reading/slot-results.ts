import type { Line, Match, Score } from "../../../league/index.ts";
import { MAX_GAMES } from "../../../league/league.ts";
import { typedHolds } from "../../competitions/typed-score.ts";
import {
  type LeagueState,
  matchOfTeam,
  type ScheduledMatch,
  type SlotScore,
  type TypedLine,
  type Week,
} from "../log/state.ts";

/** What counts for one slot of a team in one game. */
export interface SlotResult extends SlotScore {
  readonly slot: number;
  /** Which game of the night it is, from 1. */
  readonly game: number;
  readonly isTyped: boolean;
  /** The lanes' game that has this slot, if one has, and what was bowled there. */
  readonly lane: (SlotScore & { readonly gameId: number }) | null;
}

const placeOf = (slot: number, game: number): number => slot * MAX_GAMES + game;

/** A team's results in a week: those that are typed in their order, and then the rest of the lanes'. */
export function slotResultsOf(week: Week, teamId: number): SlotResult[] {
  const results = new Map<number, SlotResult>();
  for (const { bowlerId, slot, games } of week.typed.get(teamId)?.lines ?? []) {
    for (const [index, score] of games.entries()) {
      const game = index + 1;
      if (score !== null) results.set(placeOf(slot, game), { slot, game, bowlerId, score, isTyped: true, lane: null });
    }
  }

  const match = matchOfTeam(week, teamId);
  if (!match) return [...results.values()];
  const side = match.teams.indexOf(teamId);
  for (const { gameId, number: game, sides } of match.games) {
    for (const [index, bowled] of (sides[side] ?? []).entries()) {
      const slot = index + 1;
      const typed = results.get(placeOf(slot, game));
      const isTyped = typed !== undefined && typedHolds(typed, bowled);
      const { bowlerId, score } = isTyped ? typed : bowled;
      results.set(placeOf(slot, game), {
        slot,
        game,
        bowlerId,
        score,
        isTyped,
        lane: { gameId, bowlerId: bowled.bowlerId, score: bowled.score },
      });
    }
  }
  return [...results.values()];
}

export function bowledMatchOf(state: LeagueState, week: Week, match: ScheduledMatch): Match<number> {
  return matchWith((team) => linesOf(week, team, state.gamesPerNight), week, match);
}

export function matchWith(
  linesOfTeam: (team: number) => Line<number>[],
  week: Week,
  match: ScheduledMatch,
): Match<number> {
  const sides = match.teams.map((team, side) => ({
    team,
    lane: match.lane + side,
    lines: linesOfTeam(team),
    bowledOn: laterOf(week.typed.get(team)?.bowledOn, match.games[0]?.day),
  }));
  return { week: week.number, sides };
}

const laterOf = (one: string | null = null, other: string | null = null): string | null =>
  one === null || (other !== null && other > one) ? other : one;

/** A team's night as the engine takes it. */
export function linesOf(week: Week, teamId: number, gamesPerNight: number): Line<number>[] {
  const typed = week.typed.get(teamId)?.lines ?? [];
  const match = matchOfTeam(week, teamId);
  if (!match?.games.length) return typedLinesOf(typed);
  const gameCount = Math.max(typed[0]?.games.length ?? 0, gamesPerNight);

  const lines: (Line<number> & { games: (Score | null)[] })[] = [];
  function enter(slot: number, game: number, { bowlerId, score }: SlotScore, isTyped: boolean): void {
    const isVacatedOnLane = score === "vacant" && !isTyped;
    const bowler = isVacatedOnLane ? null : bowlerId;
    let line = lines.find((other) => other.slot === slot && other.bowler === bowler);
    if (!line) {
      line = { bowler, slot, games: Array(gameCount).fill(null) };
      lines.push(line);
    }
    line.games[game - 1] = score;
  }
  if (typed.length > 0) {
    for (const result of slotResultsOf(week, teamId)) enter(result.slot, result.game, result, result.isTyped);
  } else {
    // Most nights have nothing typed, and every finished line of a game has a whole season of them read.
    const side = match.teams.indexOf(teamId);
    for (const { number, sides } of match.games)
      for (const [index, bowled] of (sides[side] ?? []).entries()) enter(index + 1, number, bowled, false);
  }
  return lines.sort(bySlot);
}

/** Off the lanes the typed lines are all there is. A slot that has no score yet has the line of whoever it waits for. */
function typedLinesOf(typed: readonly TypedLine[]): Line<number>[] {
  const isAwaited = ({ slot }: TypedLine): boolean => !typed.some((line) => line.slot === slot && hasScore(line));
  const shown = typed.filter((line) => hasScore(line) || isAwaited(line));
  return shown.map(({ bowlerId, slot, games }) => ({ bowler: bowlerId, slot, games })).sort(bySlot);
}

const bySlot = (a: Line<number>, b: Line<number>): number => a.slot - b.slot;
const hasScore = ({ games }: TypedLine): boolean => games.some((score) => score !== null);

/** How many slots a team has on the lanes in a week, which is the same in each game. Undefined until it has a game. */
export function slotsOnLanes(week: Week, teamId: number): number | undefined {
  const match = matchOfTeam(week, teamId);
  return match?.games[0]?.sides[match.teams.indexOf(teamId)]?.length;
}

/** Every bowler who has a typed score or a slot on the lanes for a team. */
export function bowlersOfTeam(week: Week, teamId: number): number[] {
  const typed = week.typed.get(teamId)?.lines.filter(hasScore) ?? [];
  const match = matchOfTeam(week, teamId);
  const onLanes = match?.games.flatMap(({ sides }) => sides[match.teams.indexOf(teamId)] ?? []) ?? [];
  return [...typed, ...onLanes].map(({ bowlerId }) => bowlerId).filter((id) => id !== null);
}

/** The same for all of a week's teams. */
export function bowlersOfWeek(week: Week): Set<number> {
  return new Set([...teamsWithResults(week)].flatMap((team) => bowlersOfTeam(week, team)));
}

/** The teams that have typed scores or a game on the lanes. */
export function teamsWithResults(week: Week): Set<number> {
  const teams = new Set(week.typed.keys());
  for (const match of week.matches ?? []) if (match.games.length > 0) for (const team of match.teams) teams.add(team);
  return teams;
}
