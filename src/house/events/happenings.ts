import { bakerOrder } from "../../bowling/baker.ts";
import { featOf } from "../../bowling/feat.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { markOf } from "../../bowling/sheet.ts";
import type { BallFacts, CorrectionFacts, EventPlayer, Happening } from "../../protocol/events.ts";
import type { GameEvent } from "../games/events.ts";
import { type GameState, statusOf } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";
import { bowlerShown } from "../games/view.ts";
import type { Binning } from "../ledger/log.ts";
import type { Aliases } from "../members/aliases.ts";

/** One entry of a game's log, with the game on each side of it. */
export interface Step {
  readonly before: GameState | undefined;
  readonly event: GameEvent | Binning;
  readonly after: GameState;
}

/** What one step comes to for an onlooker, in order: a ball or a correction, and then what that did to the game. */
export function happeningsIn(step: Step, aliases: Aliases): Happening[] {
  const { before, event, after } = step;
  const players = (): EventPlayer[] => after.players.map((player) => shown(player, aliases));
  const happenings: Happening[] = [];
  const ball = ballIn(step, aliases);
  const correction = correctionIn(step, aliases);
  if (ball) happenings.push({ type: "ball.bowled", data: ball });
  if (correction) happenings.push({ type: "game.corrected", data: correction });
  if (!before) happenings.push({ type: "game.started", data: { players: players() } });

  // An import or a merge may restate any number of games that are on no lane.
  if (!after.onLane && isHousekeeping(event)) return happenings;
  const was = before ? statusOf(before) : "playing";
  const is = event.type === "binned" ? "deleted" : statusOf(after);
  if (was === "playing" && is !== "playing")
    happenings.push({ type: "game.ended", data: { how: is, players: players() } });
  if (was !== "playing" && is === "playing") happenings.push({ type: "game.reopened", data: { players: players() } });
  return happenings;
}

const isHousekeeping = (event: Step["event"]): boolean =>
  event.type === "restated" || event.type === "binned" || ("automatic" in event && event.automatic === true);

const playerOf = (state: GameState | undefined, playerId: number): Player | undefined =>
  state?.players.find(({ id }) => id === playerId);

function shown(player: Player, aliases: Aliases, frame?: number): EventPlayer {
  const { id, total, baker, details } = player;
  const { team, handicap } = details;
  const bowlerId = bowlerShown(player);
  const inTurn = baker && frame ? bakerOrder(baker)[frame - 1] : undefined;
  const name = inTurn ? aliases.ofText(inTurn) : (aliases.ofBowler(bowlerId) ?? aliases.ofText(player.name));
  return { id, name, bowlerId, team: team && aliases.ofText(team), handicap, total };
}

function ballIn({ event, after }: Step, aliases: Aliases): BallFacts | undefined {
  if (event.type !== "bowled") return undefined;
  const player = playerOf(after, event.playerId);
  if (!player) return undefined;
  const { deliveries, rolls } = player.scored;
  const soFar = deliveries.slice(0, rolls.findIndex((roll) => roll?.id === event.roll.id) + 1);
  const delivery = soFar.at(-1);
  if (!delivery) return undefined;
  const { at, ball } = delivery;
  return {
    player: shown(player, aliases, at.frame),
    frame: at.frame,
    ball: at.ball,
    pins: ball.pins,
    standing: ball.standing ?? null,
    mark: markOf(disciplineOf(after.rules), delivery),
    foul: ball.foul === true,
    speed: ball.speed ?? null,
    ...featOf(soFar),
  };
}

function correctionIn(step: Step, aliases: Aliases): CorrectionFacts | undefined {
  const player = "playerId" in step.event ? playerOf(step.after, step.event.playerId) : undefined;
  const change = player && changeOfBalls(step);
  return change && { player: shown(player, aliases), ...change };
}

function changeOfBalls({ before, event }: Step): Omit<CorrectionFacts, "player"> | undefined {
  switch (event.type) {
    case "corrected":
      return { how: "frame", frame: event.frame };
    case "entered":
      return { how: "line", frame: null };
    case "undone": {
      const scored = playerOf(before, event.playerId)?.scored;
      const undone = scored?.deliveries.find((_, index) => scored.rolls[index]?.id === event.roll.id);
      return { how: "undo", frame: undone?.at.frame ?? null };
    }
    case "taken-back": {
      const action = before?.actions.findLast(({ playerId }) => playerId === event.playerId);
      const isOfBalls = action?.kind === "correction" || action?.kind === "whole-game";
      return isOfBalls ? { how: "undo", frame: action.frame } : undefined;
    }
    default:
      return undefined;
  }
}
