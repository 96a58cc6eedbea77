import type { GameSnapshot } from "../games/game-log.ts";
import { leagueOwner } from "../leagues/lanes/owner.ts";
import type { Source } from "../ledger/log.ts";
import { tournamentOwner } from "../tournaments/lanes/owner.ts";
import type { Owner } from "./owner.ts";

export const OWNERS: readonly Owner[] = [leagueOwner, tournamentOwner];

/** Null for open play, and for a game whose competition has been deleted. */
export async function ownerOf(source: Source, game: GameSnapshot): Promise<Owner | null> {
  const owner = OWNERS.find(({ kind }) => kind === game.state.fixture?.owner.kind);
  return owner && (await owner.counts(source, game)) ? owner : null;
}
