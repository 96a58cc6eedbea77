import { ballOf, type DeckReading, metOtherRack, needsFullRack } from "../../bowling/deck-reading.ts";
import { type Position, positionAfter } from "../../bowling/delivery.ts";
import { deliveriesOf } from "../../bowling/game.ts";
import { type Discipline, disciplineOf } from "../../bowling/rules.ts";
import { laneOfFrame } from "../../bowling/turns.ts";
import type { Game } from "../../protocol/index.ts";
import { afterBall, gameOf } from "../../protocol/prediction.ts";

/** The next ball on a lane. */
export interface Turn {
  readonly playerId: number;
  readonly discipline: Discipline;
  readonly at: Position;
  /** The ball before it was a foul that scored nothing, so whatever that knocked down should stand again. */
  readonly followsVoidFoul: boolean;
}

/** What the sheet expects of the lane. */
export interface Outlook {
  readonly gameId: number | null;
  readonly discipline: Discipline | null;
  /** It is unknown while the sheet is behind the deck, as when a question is open. */
  readonly turn: Turn | "nobody" | "unknown";
  /** How many of the game's balls were bowled on this lane. */
  readonly balls: number;
}

export const UNKNOWN: Outlook = { gameId: null, discipline: null, turn: "unknown", balls: 0 };

export const isRackDue = ({ turn }: Outlook): boolean =>
  turn === "nobody" || (turn !== "unknown" && needsFullRack(turn));

/** The outlook once the house has scored these readings too. */
export function outlookOf(heard: Game | null, lane: number, unscored: readonly DeckReading[]): Outlook {
  if (!heard) return { ...UNKNOWN, turn: "nobody" };
  const discipline = disciplineOf(heard.rules);
  let game = heard;
  for (const reading of unscored) {
    const turn = turnOn(game, lane);
    const ball = turn && reading.sure && reading.standing && ballOf(reading.standing, discipline, turn.at);
    if (!turn || !ball || metOtherRack(reading, turn.at))
      return { gameId: game.id, discipline, turn: "unknown", balls: ballsOn(game, lane) };
    game = afterBall(game, turn.playerId, ball);
  }
  return { gameId: game.id, discipline, turn: turnOn(game, lane) ?? "nobody", balls: ballsOn(game, lane) };
}

function turnOn(game: Game, lane: number): Turn | undefined {
  const playerId = game.up.find((turn) => turn.lane === lane)?.playerId;
  const player = game.players.find(({ id }) => id === playerId);
  if (!player || game.status !== "playing") return undefined;
  const discipline = disciplineOf(game.rules);
  const deliveries = deliveriesOf(gameOf(game.rules, player));
  const at = positionAfter(discipline, deliveries);
  const followsVoidFoul = discipline.foulPenalty === null && deliveries.at(-1)?.ball.foul === true;
  return at ? { playerId: player.id, discipline, at, followsVoidFoul } : undefined;
}

function ballsOn(game: Game, lane: number): number {
  let count = 0;
  for (const player of game.players)
    for (const { number, balls } of player.frames)
      if (laneOfFrame(game, player, number) === lane) count += balls.length;
  return count;
}
