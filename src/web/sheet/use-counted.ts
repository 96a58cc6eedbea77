import type { Game } from "../../protocol/index.ts";
import type { CountedGame } from "../../protocol/schemas/league/league-views.ts";
import { useQuery } from "../data/cache.ts";
import { countedGameQuery } from "../data/queries.ts";
import { isForPoints } from "./games.ts";

const OPEN_PLAY = { key: ["open play"], read: async () => null };

/** What its league counts for a game, if it has a league and once that has come. */
export function useCounted(game: Game): CountedGame | null {
  const league = isForPoints(game) && game.competition;
  const { value } = useQuery<CountedGame | null>(league ? countedGameQuery(league.id, game.id) : OPEN_PLAY);
  return league && value?.gameId === game.id ? value : null;
}
