import type { FastifyRequest } from "fastify";
import { type GameSnapshot, statusOf } from "../../house/games/game-log.ts";
import { isSameCompetition } from "../../house/keys/keys.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import { checkIfMatch } from "../etags.ts";
import { HttpError } from "../problems.ts";

export type Role = "desk" | "official" | "lane" | "spectator";

export interface Credential {
  readonly role: Role;
  /** Tells one key from another, and is no secret. */
  readonly name: string;
  readonly lane: number | null;
  readonly competition: Competition | null;
}

export const DESK: Credential = { role: "desk", name: "desk", lane: null, competition: null };
export const SPECTATOR: Credential = { role: "spectator", name: "spectator", lane: null, competition: null };

declare module "fastify" {
  interface FastifyRequest {
    credential: Credential;
  }
  interface FastifyContextConfig {
    /** The least that a caller must be. A write that does not say needs the desk, and a read needs nobody. */
    role?: Role | undefined;
    /** The kind of competition that the path's `:id` names, whose official the caller may be. */
    officialOf?: Competition["kind"] | undefined;
  }
}

/** A night can run past midnight, so it is measured in hours and not by the date. */
const NIGHT_MS = 12 * 60 * 60 * 1000;

export const otherCompetition = ({ kind, id }: Competition): HttpError =>
  new HttpError(403, "other-competition", `This key is for ${kind} ${id} only.`);

export function checkLaneIsOwn({ role, lane: own, competition }: Credential, lanes: readonly number[]): void {
  if (competition) throw otherCompetition(competition);
  if (role !== "desk" && (own === null || !lanes.includes(own)))
    throw new HttpError(403, "other-lane", `This key is for lane ${own} only.`);
}

/**
 * The lanes whose keys may enter a game's balls. A console that was offline when its game was moved still has some to
 * hand in. It shows by If-Match that it has seen the game as it now stands.
 */
export function lanesThatScore({ headers }: FastifyRequest, { state }: GameSnapshot): readonly number[] {
  const namesVersion = headers["if-match"]?.includes('"') === true;
  return namesVersion ? state.stays.flatMap(({ lanes }) => lanes) : state.lanes;
}

/** Refuses a change to a game that is not the caller's to make, or that rests on an old version of it. */
export function checkMayChange(
  request: FastifyRequest,
  game: GameSnapshot,
  now: number,
  lanes = game.state.lanes,
): GameSnapshot {
  const { credential } = request;
  const owner = game.state.fixture?.owner;
  const isItsOfficial = owner !== undefined && isSameCompetition(credential.competition, owner);
  if (credential.role !== "desk" && !isItsOfficial) {
    checkLaneIsOwn(credential, lanes);
    checkIsTonight(game, now);
  }
  checkIfMatch(request, game);
  return game;
}

function checkIsTonight({ state, createdAt }: GameSnapshot, now: number): void {
  const isBeingPlayed = state.onLane && statusOf(state) === "playing";
  if (now - createdAt > NIGHT_MS && !isBeingPlayed)
    throw new HttpError(403, "past-night", "Only the desk can change a game of a past night.");
}
