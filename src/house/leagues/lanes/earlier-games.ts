import type { EarlierGames } from "../../competitions/competition.ts";
import { playersBySide } from "../../competitions/restate.ts";
import type { GameState } from "../../games/game-log.ts";
import type { Player } from "../../games/player.ts";
import type { LeagueState, PlacedGame } from "../log/state.ts";
import { type CountedSide, countedSidesOf, slotsInGame } from "../reading/lane-figures.ts";
import { ratedWeekOf, scorebookOf } from "../reading/season.ts";

/** A line's series is its bowler's, so a substitute's begins when they came in. A vacancy's is its slot's. */
export function earlierGamesAt(state: LeagueState, place: PlacedGame, game: GameState): EarlierGames {
  const counted = countedSidesOf(ratedWeekOf(scorebookOf(state), place.week), place.match);
  const lineups = playersBySide(game);
  const numbers = Array.from({ length: place.game.number - 1 }, (_, index) => index + 1);
  const sideOf = ({ side }: Player): CountedSide | undefined => (side === null ? undefined : counted[side]);

  function scoreIn(number: number, player: Player): number | null {
    const side = sideOf(player);
    if (!side) return null;
    const { bowlerId } = player.details.typed ?? player.details;
    const isOwnSlot = (slot: number): boolean => lineups[Number(player.side)]?.[slot - 1] === player;
    const held = slotsInGame(side, number).find(
      (slot) => slot.bowlerId === bowlerId && (bowlerId !== null || isOwnSlot(slot.slot)),
    );
    return held && held.counted !== null ? held.counted + held.handicap : null;
  }
  return {
    ofLine: (player) => numbers.map((number) => scoreIn(number, player)),
    ofTeam: ([player]) => numbers.map((number) => sideOf(player)?.result.games[number - 1] ?? null),
  };
}
