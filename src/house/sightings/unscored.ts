import { MAX_UNSCORED } from "../../protocol/limits.ts";
import { gameLog, isBeingPlayed } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import {
  type Held,
  logsIn,
  type SightingSnapshot,
  settle,
  sightingLists,
  sightingLog,
  type Why,
} from "./sighting-log.ts";

/** The logs in a list whose balls no sheet is waiting for: those set aside, and questions that their game has outlived. */
export async function unscoredIn(source: Source, list: string): Promise<SightingSnapshot[]> {
  const unscored: SightingSnapshot[] = [];
  for (const log of await logsIn(source, list)) {
    const game = log.state.gameId === null ? null : await source.get(gameLog, log.state.gameId);
    if (!game || !isBeingPlayed(game)) unscored.push(log);
  }
  return unscored;
}

/** Keeps a ball for the desk to see. People may bowl on a closed lane all night, so the oldest make room. */
export async function setAside(draft: Draft, sighting: Held, why: Why): Promise<void> {
  const earlier = (await logsIn(draft, sightingLists.lane(sighting.lane))).filter(({ state }) => state.gameId === null);
  for (const log of earlier.slice(0, 1 - MAX_UNSCORED)) draft.erase(sightingLog, log);
  draft.create(sightingLog, { type: "set-aside", why, sighting });
}

export async function clearUnscored(draft: Draft, lane: number, through: number): Promise<void> {
  for (const log of await unscoredIn(draft, sightingLists.lane(lane))) {
    const ids = log.state.held.filter((held) => held.lane === lane && held.id <= through).map(({ id }) => id);
    if (ids.length > 0) settle(draft, log, ids);
  }
}
