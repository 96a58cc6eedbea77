import type { Line, Match, Score, Side } from "../../../league/index.ts";
import { dayOfLine, hasScore, isBowled, laterOf, MAX_GAMES } from "../../../league/league.ts";
import { typedHolds } from "../../competitions/typed-score.ts";
import {
  type LeagueState,
  matchOfTeam,
  type ScheduledMatch,
  type SlotScore,
  type TypedLine,
  type Week,
} from "../log/state.ts";
import { startersOf } from "./starters.ts";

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

export function bowledMatchOf(state: LeagueState, week: Week, match: MatchWithGames): Match<number> {
  return matchWith((team) => linesOf(week, team, state.gamesPerNight), week, match);
}

export type MatchWithGames = Omit<ScheduledMatch, "id">;

/** A side's own day is the last on which any of the team bowled, which is when the rest of it would. */
export function matchWith(
  linesOfTeam: (team: number) => Line<number>[],
  week: Week,
  match: MatchWithGames,
): Match<number> {
  const onLanes = match.games[0]?.day ?? null;
  const sides = match.teams.map((team, side): Side<number> => {
    const [lane, lines, night] = [match.lane + side, linesOfTeam(team), week.typed.get(team)];
    if (!night) return { team, lane, lines, bowledOn: onLanes };
    let bowledOn = laterOf(onLanes, night.bowledOn);
    for (const line of night.lines) bowledOn = laterOf(bowledOn, line.bowledOn);
    const dated = lines.map((line) => {
      const own = night.lines.find(({ bowlerId, slot }) => bowlerId === line.bowler && slot === line.slot);
      if (!own || !hasScore(own)) return line;
      const day = laterOf(dayOfLine(own, night), isOnLanes(own, match, side) ? onLanes : null);
      return day === bowledOn ? line : { bowledOn: day, ...line };
    });
    return { team, lane, lines: dated, bowledOn, totals: night.totals };
  });
  return { week: week.number, sides };
}

/** Whether a typed line corrects what was bowled on the lanes, or leaves its bowler a game to bowl there. */
function isOnLanes({ bowlerId, slot, games }: TypedLine, match: MatchWithGames, side: number): boolean {
  return match.games.some(({ number, sides }) => {
    const onLane = sides[side]?.[slot - 1];
    return (games[number - 1] ?? null) === null ? onLane?.bowlerId === bowlerId : isBowled(onLane?.score ?? null);
  });
}

/** A team's night as the engine takes it. */
export function linesOf(week: Week, teamId: number, gamesPerNight: number): Line<number>[] {
  const typed = week.typed.get(teamId)?.lines ?? [];
  const match = matchOfTeam(week, teamId);
  if (!match?.games.length) return typedLinesOf(week, teamId).map(asLine).sort(bySlot);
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

/**
 * What is typed for a team. A night that waits for some of its slots has a line for each of the starters who are still to
 * bowl, whoever was expected when the rest was typed.
 */
export function typedLinesOf(week: Week, teamId: number): readonly TypedLine[] {
  const typed = week.typed.get(teamId)?.lines ?? [];
  if (typed.every(hasScore)) return typed;
  const scored = typed.filter(hasScore);
  const isFree = (slot: number): boolean => !scored.some((line) => line.slot === slot);
  const games = typed.find(({ slot }) => isFree(slot))?.games;
  if (!games) return scored;
  const awaited = startersOf(week, teamId).map((bowlerId, index) => ({ bowlerId, slot: index + 1, games }));
  return [...scored, ...awaited.filter(({ slot }) => isFree(slot))];
}

const asLine = ({ bowlerId, slot, games }: TypedLine): Line<number> => ({ bowler: bowlerId, slot, games });
const bySlot = (a: Line<number>, b: Line<number>): number => a.slot - b.slot;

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
