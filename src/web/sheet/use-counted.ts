import type { Game } from "../../protocol/index.ts";
import type { CountedGame } from "../../protocol/schemas/leagues.ts";
import { useQuery } from "../data/cache.ts";
import { countedGameQuery } from "../data/queries.ts";

const OPEN_PLAY = { key: ["open play"], read: async () => null };

/** What its league counts for a game, if it has a league and once that has come. */
export function useCounted({ id, match }: Game): CountedGame | null {
  const { value } = useQuery<CountedGame | null>(match ? countedGameQuery(match.leagueId, id) : OPEN_PLAY);
  return match && value?.gameId === id ? value : null;
}
