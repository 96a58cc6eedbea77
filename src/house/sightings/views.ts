import { MAX_CORRECTED_PICTURES } from "../../protocol/limits.ts";
import type {
  Accuracy,
  CorrectedBall,
  LaneScoring,
  Question,
  UnscoredBall,
} from "../../protocol/schemas/lane/sightings.ts";
import { isoMoment } from "../calendar.ts";
import type { Sighted } from "../games/events.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import { lastBall } from "../games/last-action.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { verdictsOn } from "./accuracy.ts";
import { fitOf, hasChangedSince, questionsOn, turnOf } from "./questions.ts";
import { type Held, sightingLists } from "./sighting-log.ts";
import { unscoredIn } from "./unscored.ts";

/** The address of a sighting's picture, if the reader may have one. */
export type PictureOf = (sighting: Sighted) => Promise<string | null>;

const seenOf = ({ id, at, standing }: Held): Omit<UnscoredBall, "reason"> => ({ id, at: isoMoment(at), standing });

export async function questionOn(
  source: Source,
  game: GameSnapshot | null,
  lane: number,
  pictureOf: PictureOf,
): Promise<Question | null> {
  const [asked, ...behind] = await questionsOn(source, game, lane);
  if (!game || !asked) return null;
  const fit = await fitOf(source, game, asked);
  return {
    ...seenOf(asked),
    // It fits by now, but it did not when its turn came.
    reason: fit.reason ?? "out-of-step",
    doubt: asked.doubt ?? null,
    turn: turnOf(fit),
    ball: fit.ball,
    picture: await pictureOf(asked),
    behind: behind.map((sighting) => ({ mayBeEntered: hasChangedSince(game, sighting), ...seenOf(sighting) })),
  };
}

export function lastSightedOn(game: GameSnapshot | null, lane: number): LaneScoring["lastSighted"] {
  const order = game && lastBall(game.state, lane)?.roll.order;
  const last = game?.state.sighted.findLast((ball) => ball.order === order);
  return game && last ? { gameId: game.id, playerId: last.playerId, frame: last.frame, ball: last.number } : null;
}

/** By lane, and oldest first. */
export async function unscoredBalls(source: Source): Promise<Map<number, UnscoredBall[]>> {
  const byLane = new Map<number, UnscoredBall[]>();
  for (const { state } of await unscoredIn(source, sightingLists.all)) {
    for (const sighting of state.held) {
      const balls = byLane.get(sighting.lane) ?? [];
      balls.push({ reason: state.why, ...seenOf(sighting) });
      byLane.set(sighting.lane, balls);
    }
  }
  for (const balls of byLane.values()) balls.sort((a, b) => a.id - b.id);
  return byLane;
}

/** Without `pictureOf`, it gives the figures alone. */
export async function accuracyOf(committed: Committed, lane: number, pictureOf?: PictureOf): Promise<Accuracy> {
  const byGame = await verdictsOn(committed, lane);
  const [scored, asked] = [
    { right: 0, wrong: 0 },
    { right: 0, wrong: 0 },
  ];
  const corrected: CorrectedBall[] = [];
  for (const [gameId, verdicts] of byGame) {
    for (const { first, now, isRight } of verdicts) {
      const { sighted, frame, ball } = first;
      (sighted.answer ? asked : scored)[isRight ? "right" : "wrong"]++;
      if (isRight || !pictureOf || corrected.length === MAX_CORRECTED_PICTURES) continue;
      const read = sighted.answer === "mended" ? null : ball.pins;
      const picture = await pictureOf(sighted);
      corrected.push({
        id: sighted.id,
        at: isoMoment(sighted.at),
        gameId,
        frame,
        read,
        pins: now?.pins ?? null,
        picture,
      });
    }
  }
  return { games: byGame.size, scored, asked, corrected };
}
