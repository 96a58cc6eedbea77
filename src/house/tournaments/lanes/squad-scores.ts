import { rate } from "../../../tournament/entrants.ts";
import { gamesUpTo } from "../../../tournament/game-numbers.ts";
import type { Score } from "../../../tournament/tournament.ts";
import { hasBalls } from "../../games/game-log.ts";
import { findGame } from "../../games/queries.ts";
import type { Source } from "../../ledger/log.ts";
import { bowlersOf, findEntry, findSquad, findStage, scoreAt, seriesOf, type TournamentState } from "../log/state.ts";

// All that a side pot needs to know of a squad.

interface SquadBowler {
  readonly bowlerId: number;
  readonly name: string;
  /** The tournament's, for one game, even if the squad's event is scratch. */
  readonly handicap: number;
  /** One for each game of the stage. Whoever has withdrawn is absent from the rest. */
  readonly games: readonly Score[];
}

/** A squad's bowlers in the order of its pairs. One that bowls Baker games has none with scores of their own. */
export function squadScores(state: TournamentState, squadId: number): { games: number; bowlers: SquadBowler[] } {
  const squad = findSquad(state, squadId);
  const stage = findStage(state, squad);
  const bowlers: SquadBowler[] = [];
  for (const id of stage.rules.baker ? [] : squad.lineup.flat()) {
    const { entry } = findEntry(state, id);
    const series = seriesOf(stage, id, null);
    const unbowled = entry.withdrewIn === null ? null : "absent";
    for (const [row, bowler] of bowlersOf(state, entry).entries()) {
      const games = gamesUpTo(stage.rules.games).map((game) => scoreAt(series, row, game) ?? unbowled);
      bowlers.push({
        bowlerId: bowler.id,
        name: bowler.name,
        handicap: rate(bowler, state.rules, false).handicap,
        games,
      });
    }
  }
  return { games: stage.rules.games, bowlers };
}

/** Whether a squad's first ball is bowled, or a score of its is typed in. */
export async function hasSquadBegun(source: Source, state: TournamentState, squadId: number): Promise<boolean> {
  if (squadScores(state, squadId).bowlers.some(({ games }) => games.some(Number.isInteger))) return true;
  for (const { gameId, group } of state.games.values()) {
    if (group?.squad !== squadId) continue;
    if (hasBalls((await findGame(source, gameId)).state)) return true;
  }
  return false;
}
