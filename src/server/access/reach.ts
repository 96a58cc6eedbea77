import type { FastifyRequest } from "fastify";
import { type GameSnapshot, isBeingPlayed, statusOf } from "../../house/games/game-log.ts";
import { findPlayer } from "../../house/games/queries.ts";
import { isSameCompetition } from "../../house/keys/keys.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import { isOfSameParty } from "../../house/lanes/parties.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import { worksCounter } from "../../protocol/roles.ts";
import { checkIfMatch } from "../etags.ts";
import { HttpError } from "../problems.ts";
import { checkLaneIsOwn } from "./credential.ts";

// Which games a key may change.

/** A night can run past midnight, so it is measured in hours and not by the date. */
const NIGHT_MS = 12 * 60 * 60 * 1000;

/** What a console may still hold when its game leaves the lane. */
export type LateChange = { readonly kind: "ball" } | { readonly kind: "correction"; readonly playerId: number };

/** Refuses a change to a game that is not the caller's to make, or that rests on an old version of it. */
export async function checkMayChange(
  draft: Draft,
  request: FastifyRequest,
  game: GameSnapshot,
  late?: LateChange,
): Promise<GameSnapshot> {
  const { role, competition } = request.credential;
  const owner = game.state.fixture?.owner;
  const isItsOfficial = owner !== undefined && isSameCompetition(competition, owner);
  if (!worksCounter({ role }) && !isItsOfficial) await checkLaneReaches(draft, request, game, late);
  checkIfMatch(request, game);
  return game;
}

async function checkLaneReaches(
  draft: Draft,
  request: FastifyRequest,
  game: GameSnapshot,
  late: LateChange | undefined,
): Promise<void> {
  const { credential, headers } = request;
  const current = credential.lane === null ? null : await gameOnLane(draft, credential.lane);
  if (current && (await isOfSameParty(draft, current, game))) return checkIsTonight(game, draft.now);

  // A console that hands in what waited shows by If-Match that it has seen the game as it now stands.
  if (late && headers["if-match"]?.includes('"')) {
    const lanesVisited = game.state.stays.flatMap(({ lanes }) => lanes);
    checkLaneIsOwn(credential, lanesVisited);
    checkIsTonight(game, draft.now);
    // A stale console is told so first, since it may then find that somebody has entered the same.
    checkIfMatch(request, game);
    if (takesLateChange(game, late, current === null)) return;
  } else {
    checkLaneIsOwn(credential, game.state.lanes);
  }
  throw new HttpError(403, "other-party", "That game is no longer this lane's. Ask the desk to change it.");
}

/**
 * A ball only adds to a game that is going on elsewhere, and the scorer refuses one for a game that was abandoned. A
 * correction replaces balls, so it never reaches a finished line, and is not taken from a lane that has a new party.
 */
function takesLateChange(game: GameSnapshot, late: LateChange, isLaneClosed: boolean): boolean {
  if (late.kind === "ball") return isBeingPlayed(game) || statusOf(game.state) === "abandoned";
  return isBeingPlayed(game) && isLaneClosed && findPlayer(game, late.playerId).next !== null;
}

export const isOfTonight = (game: GameSnapshot, now: number): boolean =>
  now - game.createdAt <= NIGHT_MS || isBeingPlayed(game);

function checkIsTonight(game: GameSnapshot, now: number): void {
  if (!isOfTonight(game, now))
    throw new HttpError(403, "past-night", "Only the desk can change a game of a past night.");
}
