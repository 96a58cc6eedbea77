import type { FastifyRequest } from "fastify";
import type { GameSnapshot } from "../../house/games/game-log.ts";
import { checkLane } from "../../house/lanes/check-lane.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import type { Source } from "../../house/ledger/log.ts";
import { laneCountOf } from "../../house/settings/settings.ts";
import type { Options } from "../options.ts";
import { checkLaneIsOwn } from "./credential.ts";

interface LaneCall {
  readonly params: { readonly lane: number };
  readonly request: FastifyRequest;
}

/** Refuses a lane that the house does not have. */
export const knownLane = async (source: Source, options: Options, lane: number): Promise<number> =>
  checkLane(lane, await laneCountOf(source, options));

/** The lane that the path names, for the staff or for that lane's own key. */
export async function ownLane(source: Source, options: Options, { params, request }: LaneCall): Promise<number> {
  checkLaneIsOwn(request.credential, [await knownLane(source, options, params.lane)]);
  return params.lane;
}

/** The game on that lane. On a pair, the neighbour's key will do too. */
export async function ownGame(
  source: Source,
  options: Options,
  { params, request }: LaneCall,
): Promise<GameSnapshot | null> {
  const game = await gameOnLane(source, await knownLane(source, options, params.lane));
  checkLaneIsOwn(request.credential, game?.state.lanes ?? [params.lane]);
  return game;
}
