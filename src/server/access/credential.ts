import type { FastifyRequest } from "fastify";
import { type GameSnapshot, statusOf } from "../../house/games/game-log.ts";
import { checkIfMatch } from "../etags.ts";
import { HttpError } from "../problems.ts";

export type Role = "desk" | "lane" | "spectator";

export interface Credential {
  readonly role: Role;
  /** Tells one key from another, and is no secret. */
  readonly name: string;
  readonly lane: number | null;
}

export const DESK: Credential = { role: "desk", name: "desk", lane: null };
export const SPECTATOR: Credential = { role: "spectator", name: "spectator", lane: null };

declare module "fastify" {
  interface FastifyRequest {
    credential: Credential;
  }
  interface FastifyContextConfig {
    /** The least that a caller must be. A write that does not say needs the desk, and a read needs nobody. */
    role?: Role | undefined;
  }
}

/** A night can run past midnight, so it is measured in hours and not by the date. */
const NIGHT_MS = 12 * 60 * 60 * 1000;

export function checkLaneIsOwn({ role, lane: own }: Credential, lanes: readonly number[]): void {
  if (role !== "desk" && (own === null || !lanes.includes(own)))
    throw new HttpError(403, "other-lane", `This key is for lane ${own} only.`);
}

/** Refuses a change to a game that is not the caller's to make, or that rests on an old version of it. */
export function checkMayChange(request: FastifyRequest, game: GameSnapshot, now: number): GameSnapshot {
  const { credential } = request;
  const { state } = game;
  checkLaneIsOwn(credential, state.lanes);
  if (
    credential.role !== "desk" &&
    now - game.createdAt > NIGHT_MS &&
    !(state.onLane && statusOf(state) === "playing")
  ) {
    throw new HttpError(403, "past-night", "Only the desk can change a game of a past night.");
  }
  checkIfMatch(request, game);
  return game;
}
