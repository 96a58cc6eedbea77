import { type Ball, type BallInput, bowl } from "../../bowling/index.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Snapshot } from "../ledger/log.ts";
import { type GameState, gameLog, type Player, sheetOf } from "./game-log.ts";

export function startGame(draft: Draft, names: readonly string[]): Snapshot<GameState> {
  const players = names.map((name) => ({ id: draft.nextId("player"), name }));
  return draft.create(gameLog, { type: "started", rules: "tenpin", players });
}

export function bowlBall(
  draft: Draft,
  game: Snapshot<GameState>,
  player: Player,
  input: BallInput,
): Snapshot<GameState> {
  if (sheetOf(player.game).complete) throw new HouseError("player-finished", `${player.name} has bowled every frame`);
  const ball = bowl(player.game, input).balls.at(-1) as Ball;
  return draft.append(gameLog, game, { type: "bowled", playerId: player.id, rollId: draft.nextId("roll"), ball });
}
