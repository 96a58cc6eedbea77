import { isDeepStrictEqual } from "node:util";
import type { Ball } from "../../bowling/ball.ts";
import { deliver } from "../../bowling/delivery.ts";
import { orThrow } from "../../bowling/errors.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { isBallSpeed } from "../../bowling/speed.ts";
import { LeagueError } from "../../league/index.ts";
import { MAX_UNANSWERED } from "../../protocol/limits.ts";
import type { Sighting, SightingAnswer, SightingOutcome } from "../../protocol/schemas/lane/sightings.ts";
import { TournamentError } from "../../tournament/errors.ts";
import { HouseError } from "../errors.ts";
import { changeGame } from "../games/change.ts";
import type { Sighted } from "../games/events.ts";
import { type GameSnapshot, gameLog, isBeingPlayed } from "../games/game-log.ts";
import { lastBall } from "../games/last-action.ts";
import { bowlBall, playerUp } from "../games/play.ts";
import { findGame } from "../games/queries.ts";
import { gameOnLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import { bearsOut } from "./accuracy.ts";
import { fitOf, laneOf, questionsOn, turnOf } from "./questions.ts";
import { type Held, heldFor, hold, settle, type Why } from "./sighting-log.ts";
import { setAside } from "./unscored.ts";

export interface Reported extends Pick<SightingOutcome, "outcome" | "unanswered"> {
  readonly sighting: Sighted;
  readonly game: GameSnapshot | null;
}

/** Scores what a lane saw, asks about it, or shows it to the desk. It refuses nothing, so no ball is lost. */
export async function reportSighting(draft: Draft, lane: number, seen: Sighting): Promise<Reported> {
  const played = await gameThrownIn(draft, lane, seen);
  const sighting = heldFrom(draft, lane, seen, played);
  const outcome = await takeIn(draft, played, sighting);
  const game = await gameOnLane(draft, lane);
  const unanswered = (await questionsOn(draft, game, lane)).length;
  return { sighting: { id: sighting.id, lane, at: sighting.at }, outcome, unanswered, game };
}

/** The lane's game, unless the one that the driver knew has since been moved, and goes on elsewhere. */
async function gameThrownIn(draft: Draft, lane: number, { basis }: Sighting): Promise<GameSnapshot | null> {
  const current = await gameOnLane(draft, lane);
  const known = basis && basis.gameId !== current?.id ? await draft.get(gameLog, basis.gameId) : null;
  return known && isBasis(known, basis) && isBeingPlayed(known) && sideOf(known, lane) !== undefined ? known : current;
}

/** Ids start again in a new house and go back in a restored one, and either may be at the address of the old. */
const isBasis = ({ id, createdAt }: GameSnapshot, basis: Sighting["basis"]): boolean =>
  basis?.gameId === id && (basis.startedAt === undefined || Date.parse(basis.startedAt) === createdAt);

const sideOf = ({ state }: GameSnapshot, lane: number): number | undefined =>
  state.stays.findLast(({ lanes }) => lanes.includes(lane))?.lanes.indexOf(lane);

function heldFrom(draft: Draft, lane: number, seen: Sighting, game: GameSnapshot | null): Held {
  const { standing, sure, doubt, standingBefore, speed, basis } = seen;
  return {
    id: draft.nextId("sighting"),
    lane,
    side: (game && sideOf(game, lane)) ?? 0,
    // A leap second is a well-formed moment that a Date cannot read.
    at: Date.parse(seen.at) || draft.now,
    receivedAt: draft.now,
    standing: standing?.toSorted((a, b) => a - b) ?? null,
    sure,
    ...(doubt && { doubt }),
    ...(standingBefore && { standingBefore }),
    ...(isBallSpeed(speed) && { speed }),
    heardVersion: basis && game && isBasis(game, basis) ? basis.version : null,
  };
}

async function takeIn(draft: Draft, game: GameSnapshot | null, sighting: Held): Promise<Reported["outcome"]> {
  async function notScored(why: Why): Promise<"not-scored"> {
    await setAside(draft, sighting, why);
    return "not-scored";
  }
  if (!game) return notScored("lane-closed");
  if (!isBeingPlayed(game)) return notScored("game-over");

  const ahead = (await questionsOn(draft, game, laneOf(game, sighting))).length;
  if (ahead >= MAX_UNANSWERED) return notScored("unanswered");
  if (ahead === 0 && (await scoreIfSure(draft, game, sighting))) {
    await scoreWaiting(draft, game.id, sighting);
    return "scored";
  }
  await hold(draft, game.id, sighting);
  return ahead === 0 ? "asked" : "waiting";
}

/** If the game's competition refuses the ball, it is asked about, and whoever answers is told why. */
async function scoreIfSure(draft: Draft, game: GameSnapshot, sighting: Held): Promise<boolean> {
  const { ball, reason } = await fitOf(draft, game, sighting);
  if (reason || !ball) return false;
  try {
    await draft.attempt((own) => score(own, game, sighting, ball));
    return true;
  } catch (error) {
    if (error instanceof HouseError || error instanceof LeagueError || error instanceof TournamentError) return false;
    throw error;
  }
}

function score(
  draft: Draft,
  game: GameSnapshot,
  sighting: Held,
  ball: Ball,
  answer?: Sighted["answer"],
): Promise<GameSnapshot> {
  const { id, lane, at, speed } = sighting;
  const playerId = playerUp(game, laneOf(game, sighting));
  const sighted = { id, lane, at, ...(answer && { answer }) };
  return changeGame(draft, game, () => bowlBall(draft, game, playerId, { ...(speed && { speed }), ...ball }, sighted));
}

/**
 * Scores what waited only for `settled`. That is the next ball on its lane, and on a pair also a later ball on the other
 * lane, whose bowler may just have come across.
 */
async function scoreWaiting(draft: Draft, gameId: number, settled: Held): Promise<void> {
  const freed = [settled];
  for (const before of freed) {
    for (const side of [before.side, 1 - before.side]) {
      const next = (await heldFor(draft, gameId))?.state.held.find((sighting) => sighting.side === side);
      if (!next || (side !== before.side && next.at <= before.at)) continue;
      if (await scoreInTurn(draft, await findGame(draft, gameId), next)) freed.push(next);
    }
  }
}

async function scoreInTurn(draft: Draft, game: GameSnapshot, sighting: Held): Promise<boolean> {
  if (!isBeingPlayed(game) || isOutOfStep(game, sighting)) return false;
  if (!(await scoreIfSure(draft, game, sighting))) return false;
  await release(draft, game, [sighting]);
  return true;
}

/**
 * A pinsetter is not told of a strike or a foul that a person has to confirm, so it sets no new rack for the ball that
 * is thrown meanwhile. After a strike that shows as a second empty deck. A lane that saw the rack needs no such guess.
 */
function isOutOfStep(game: GameSnapshot, sighting: Held): boolean {
  if (sighting.standingBefore) return false;
  const { sighted, rules } = game.state;
  const last = lastBall(game.state, laneOf(game, sighting));
  if (!last || !sighted.findLast(({ order }) => order === last.roll.order)?.sighted.answer) return false;
  const { deliveries, rolls } = last.player.scored;
  const delivery = deliveries[rolls.indexOf(last.roll)];
  if (delivery?.clears === "strike") return sighting.standing?.length === 0;
  return last.roll.ball.foul === true && delivery?.at.attempt === 1 && disciplineOf(rules).foulPenalty === null;
}

async function release(draft: Draft, game: GameSnapshot, sightings: readonly Held[]): Promise<void> {
  const log = await heldFor(draft, game.id);
  const ids = sightings.map(({ id }) => id);
  if (log) settle(draft, log, ids);
}

/** Settles the question that is open on a lane, and then scores the sure balls behind it. */
export async function answerSighting(
  draft: Draft,
  lane: number,
  id: number,
  given: SightingAnswer,
): Promise<GameSnapshot> {
  checkAnswer(given);
  const game = await gameOnLane(draft, lane);
  const [asked, ...behind] = await questionsOn(draft, game, lane);
  if (!game || asked?.id !== id)
    throw new HouseError("question-closed", "The lane is not asking about that ball. Somebody may just have answered.");

  if (given.answer === "accept" || given.answer === "mend") await scoreAsAnswered(draft, game, asked, given);
  const dropped = behind.filter((sighting) => sighting.id <= (given.through ?? 0));
  await release(draft, game, [asked, ...dropped]);
  await scoreWaiting(draft, game.id, asked);
  return findGame(draft, game.id);
}

function checkAnswer({ answer, ball, through }: SightingAnswer): void {
  if ((answer === "mend") !== (ball !== undefined))
    throw new HouseError("invalid-answer", 'The answer "mend" needs a ball, and no other answer takes one.');
  if (through !== undefined && (answer === "accept" || answer === "mend"))
    throw new HouseError("invalid-answer", "Several balls can be dropped at once, but each is scored by itself.");
}

async function scoreAsAnswered(draft: Draft, game: GameSnapshot, asked: Held, given: SightingAnswer): Promise<void> {
  const fit = await fitOf(draft, game, asked);
  if (given.turn && !isDeepStrictEqual(given.turn, turnOf(fit)))
    throw new HouseError("question-changed", "The game has changed since this was asked. Look at it again.");
  if (!fit.up) throw new HouseError("nobody-up", `Nobody is up on lane ${laneOf(game, asked)}.`);
  const said = given.ball ?? fit.ball;
  if (!said)
    throw new HouseError("invalid-answer", "The lane has no reading that fits. Say which pins were left standing.");
  const { ball } = orThrow(deliver(disciplineOf(game.state.rules), fit.up.at, said));
  await score(draft, game, asked, ball, fit.ball && bearsOut(ball, fit.ball) ? "accepted" : "mended");
}
