import { sum } from "../../../competition/numbers.ts";
import { gamesUpTo } from "../../../tournament/game-numbers.ts";
import type { EarlierGames } from "../../competitions/competition.ts";
import type { Player } from "../../games/player.ts";
import { findStage, type LaneGame, scoreAt, seriesOfLine, type TournamentState } from "../log/state.ts";
import { holdersOf } from "./holders.ts";

/** The games before one in its block of qualifying or its match. A roll-off has none. */
export function earlierGamesAt(state: TournamentState, game: LaneGame): EarlierGames {
  const stage = findStage(state, game);
  const numbers = gamesUpTo(game.rollOff ? 0 : game.number - 1);

  function scoreIn(number: number, { id }: Player): number | null {
    const line = game.lines.find(({ playerId }) => playerId === id);
    const holder = line && holdersOf(state, stage, line.entry)[line.row];
    if (!holder) return null;
    const score = scoreAt(seriesOfLine(stage, game, line), line.row, number);
    if (score === null) return null;
    return score === "absent" ? 0 : score + holder.handicap;
  }
  function totalIn(number: number, members: readonly Player[]): number | null {
    const scores = members.flatMap((member) => scoreIn(number, member) ?? []);
    return scores.length > 0 ? sum(scores) : null;
  }
  return {
    ofLine: (player) => numbers.map((number) => scoreIn(number, player)),
    ofTeam: (members) => numbers.map((number) => totalIn(number, members)),
  };
}
