import type { LaneUse, Visit } from "../../protocol/schemas/desk.ts";
import { isoMoment } from "../calendar.ts";
import { type GameSnapshot, gameLog, statusOf } from "../games/game-log.ts";
import type { Source } from "../ledger/log.ts";
import { framesLeft, frameTimeIn } from "./pace.ts";
import { isOver, lastFrameOf, OPEN, overtimeOf, type VisitState, visitOf } from "./visits.ts";

/** How the visit of a lane's game stands at a moment, and when it should be over. */
export async function visitAt(source: Source, game: GameSnapshot, now: number): Promise<Visit> {
  const stored = await visitOf(source, game);
  const visit: VisitState = stored?.state ?? { gameIds: [game.id], dates: [], limit: OPEN };
  const { limit, gameIds } = visit;
  // A competition's night reads as a visit of so many games.
  const title = game.state.fixture?.title;
  const number = title?.game ?? gameIds.length;
  const games = title?.of ?? (limit.kind === "games" ? limit.games : null);

  const previousId = gameIds.at(-2);
  const previous = previousId === undefined ? null : await source.get(gameLog, previousId);
  const frameTime = frameTimeIn(previous ? [previous.state, game.state] : [game.state]);
  const bowledOutAt = now + Math.round(frameTime * framesLeft(game.state, games === null ? 0 : games - number));
  const endsAt = limit.kind === "minutes" ? limit.endsAt : null;
  return {
    startedAt: isoMoment((stored ?? game).createdAt),
    game: number,
    games,
    endsAt: endsAt === null ? null : isoMoment(endsAt),
    lastFrame: lastFrameOf(visit, game, now),
    over: title ? number >= title.of : isOver(visit, now),
    estimatedFinish: isoMoment(endsAt === null ? bowledOutAt : Math.max(endsAt, now)),
  };
}

export async function stateAt(
  source: Source,
  game: GameSnapshot,
  visit: Visit,
  now: number,
): Promise<LaneUse["state"]> {
  if (statusOf(game.state) === "playing" && (await overtimeOf(source, game, now)) !== "done") return "playing";
  return visit.over ? "free" : "between-games";
}
