import { type Ball, type Game, type Rules, type Sheet, scoreSheet } from "../../bowling/index.ts";
import type { LogKind } from "../ledger/log.ts";
import { memoize } from "../memoize.ts";

export type GameEvent =
  | {
      readonly type: "started";
      readonly rules: Rules;
      readonly players: readonly { readonly id: number; readonly name: string }[];
    }
  | { readonly type: "bowled"; readonly playerId: number; readonly rollId: number; readonly ball: Ball };

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly game: Game;
  /** One for each ball of the game. */
  readonly rollIds: readonly number[];
}

export interface GameState {
  readonly rules: Rules;
  readonly players: readonly Player[];
}

export const sheetOf: (game: Game) => Sheet = memoize(scoreSheet);

export const gameLog: LogKind<GameState, GameEvent> = {
  name: "game",
  apply(state, event) {
    if (event.type === "started") {
      const game = { rules: event.rules, balls: [] };
      return { rules: event.rules, players: event.players.map((player) => ({ ...player, game, rollIds: [] })) };
    }
    const { rules, players } = state as GameState;
    const bowl = (player: Player): Player => ({
      ...player,
      game: { rules, balls: [...player.game.balls, event.ball] },
      rollIds: [...player.rollIds, event.rollId],
    });
    return { rules, players: players.map((player) => (player.id === event.playerId ? bowl(player) : player)) };
  },
  lists: () => ["games", "games:classic"],
  claims: () => [],
  weight: ({ players }) => players.length,
};
