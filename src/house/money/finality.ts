import { levelOnPoints, type Standing } from "../../league/standings.ts";
import { listed } from "../../reports/words.ts";
import { findTeam, type LeagueState, matchOfTeam, type Week } from "../leagues/log/state.ts";
import { isComplete } from "../leagues/reading/progress.ts";

// Whether a prize is final follows from the scores, and never from the date.

/** The nights whose scores are not all in. */
export const openWeeksOf = (league: LeagueState): Week[] =>
  league.weeks.slice(league.start.week).filter((week) => !isComplete(league, week));

/** What a prize rests on. */
export interface Basis {
  readonly firstWeek: number;
  readonly lastWeek: number;
  /** Of a prize for a team's place. */
  readonly place?: { readonly teamId: number; readonly standings: readonly Standing<number>[] };
}

export interface Wait {
  /** A tie is one for first place that no playoff is set to decide. */
  readonly kind: "scores" | "playoff" | "tie";
  readonly reason: string;
}

/** What a prize waits for, or null if it is final. */
export function waitOf(league: LeagueState, open: readonly Week[], basis: Basis): Wait | null {
  const { firstWeek, lastWeek, place } = basis;
  const own = open.filter(({ number }) => number >= firstWeek && number <= lastWeek);
  const forScores = own.length > 0 ? { kind: "scores" as const, reason: lackingScores(own) } : null;
  if (!place || own.some(({ playoff }) => !playoff)) return forScores;

  const groups = levelOnPoints(place.standings);
  const level = groups.find((group) => group.some(({ team }) => team === place.teamId)) ?? [];
  const isPlaced = new Set(level.map(({ playoffPlace }) => playoffPlace)).size === level.length;
  const playoff = (isPlaced ? own : open).find((week) => week.number >= firstWeek && isPlayoffOf(level, week));
  if (playoff)
    return {
      kind: "playoff",
      reason: `${areLevel(league, level)}, and their prizes wait for the playoff in week ${playoff.number}.`,
    };

  const leaders = level === groups[0] ? level.filter(({ playoffPlace = 1 }) => playoffPlace === 1) : [];
  if (forScores || leaders.length < 2 || !leaders.some(({ team }) => team === place.teamId)) return forScores;
  const advice = "Add a playoff week for them, unless the league lets pins decide.";
  return { kind: "tie", reason: `${areLevel(league, leaders)} for first place. ${advice}` };
}

function isPlayoffOf(level: readonly Standing<number>[], week: Week): boolean {
  const inIt = level.filter(({ team }) => !week.matches || matchOfTeam(week, team));
  return week.playoff && inIt.length > 1;
}

function areLevel(league: LeagueState, level: readonly Standing<number>[]): string {
  return `${listed(level.map(({ team }) => findTeam(league, team).name))} are level on points`;
}

function lackingScores(open: readonly Week[]): string {
  const more = open.length - 1;
  const others = more === 0 ? "" : ` and of ${more} more ${more === 1 ? "week" : "weeks"}`;
  return `The scores of week ${open[0]?.number}${others} are not all in.`;
}
