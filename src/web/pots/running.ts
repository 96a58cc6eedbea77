import type { Competition } from "../../protocol/schemas/house.ts";
import type { PotResults } from "../../protocol/schemas/pots.ts";
import type { Scores } from "../data/scores.ts";

interface RunningScore {
  readonly game: number;
  readonly pins: number;
  readonly frame: number;
}

/** By the bowler's id. */
export type RunningScores = ReadonlyMap<number, RunningScore>;

/** The bowlers who are in the middle of one of the night's games. */
export function runningScores(games: Scores["running"], owner: Competition, night: PotResults): RunningScores {
  const scores = new Map<number, RunningScore>();
  for (const { competition, round, number, lines } of games.values()) {
    if (competition.kind !== owner.kind || competition.id !== owner.id || round !== night.round) continue;
    for (const { bowlerId, pins, frame } of lines)
      if (bowlerId !== null && frame !== null) scores.set(bowlerId, { game: number, pins, frame });
  }
  return scores;
}
