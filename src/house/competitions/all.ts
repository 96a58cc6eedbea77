import type { GameSnapshot } from "../games/game-log.ts";
import { leagues } from "../leagues/competition.ts";
import type { Source } from "../ledger/log.ts";
import { tournaments } from "../tournaments/competition.ts";
import type { Competition } from "./competition.ts";
import type { MergingLog } from "./merges.ts";

export const COMPETITIONS: readonly Competition[] = [leagues, tournaments];

/** Every kind of log that follows merges. Games, totals and pots keep their ids, and are found by `idsOfBowler`. */
export const COMPETITION_LOGS: readonly MergingLog[] = COMPETITIONS.flatMap(({ log, otherLogs }) => [
  log,
  ...otherLogs,
]);

export function competitionOf({ kind }: { readonly kind: string }): Competition {
  const competition = COMPETITIONS.find(({ log }) => log.name === kind);
  if (!competition) throw new Error(`a ${kind} is no competition`);
  return competition;
}

/** Null for open play, and for a game whose competition has been deleted. */
export async function ownerOf(source: Source, game: GameSnapshot): Promise<Competition["games"] | null> {
  const owner = COMPETITIONS.find(({ log }) => log.name === game.state.fixture?.owner.kind)?.games;
  return owner && (await owner.counts(source, game)) ? owner : null;
}
