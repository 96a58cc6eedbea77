import { ApiError, createClient, type WatchOptions, watch } from "../../protocol/index.ts";
import type { DriverReport, Sighting, SightingOutcome } from "../../protocol/schemas/lane/sightings.ts";
import type { Cancel } from "./clock.ts";

/** All that a driver says to the house about its lane, and hears from it. */
export interface HouseLink {
  sight(sighting: Sighting, idempotencyKey: string): Promise<SightingOutcome>;
  report(health: DriverReport): Promise<unknown>;
  follow(listener: Pick<WatchOptions, "onMessage" | "onLive">): Cancel;
}

export interface HouseAddress extends Pick<WatchOptions, "url" | "key" | "WebSocket"> {
  readonly lane: number;
}

export function linkTo({ lane, url, key, WebSocket }: HouseAddress): HouseLink {
  const { sightings, drivers } = createClient({ url, key, retries: 0 });
  return {
    sight: (sighting, idempotencyKey) => sightings.report(lane, sighting, { idempotencyKey }),
    report: (health) => drivers.report(lane, health),
    follow: (listener) => watch({ url, lanes: [lane], WebSocket, ...listener }),
  };
}

/** Why a request failed, for whoever runs the driver. */
export function troubleFrom(error: unknown, lane: number): string {
  const kept = "Balls are kept, and will be sent.";
  if (!(error instanceof ApiError) || error.status >= 500) return `The server cannot be reached. ${kept}`;
  if (error.code === "wrong-key")
    return `Lane ${lane}'s key is wrong, or has been revoked. Pair the lane again. ${kept}`;
  if (error.status === 401) return `The server needs lane ${lane}'s key, and has not been given it. ${kept}`;
  return `The server refuses the driver of lane ${lane}. ${error.message} ${kept}`;
}
