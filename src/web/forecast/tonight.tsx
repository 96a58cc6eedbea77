import type { JSX } from "preact";
import type { Game, LeagueWeek } from "../../protocol/index.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { weekQuery } from "../data/queries.ts";
import type { Scores } from "../data/scores.ts";
import { isForPoints } from "../sheet/games.ts";
import { useForecasts } from "./use-forecasts.ts";

const NO_WEEK = { key: ["no week"], read: async () => null };

/** A lane of each of a week's matches that is being bowled. They are looked up again when a game begins. */
export function useLanesInUse(id: number, [latest, next]: readonly (number | undefined)[]): number[] | undefined {
  // The next night's lanes are open before its first ball brings the sheet to it.
  const ids = [...useLastGames(id, latest), ...useLastGames(id, next)];
  async function read(): Promise<number[]> {
    const latest = await Promise.all(ids.map((gameId) => api().games.get(gameId)));
    return latest.flatMap(({ onLane, lanes }) => (onLane ? lanes.slice(0, 1) : []));
  }
  const { value } = useQuery({ key: ["lanes of games", ids], read });
  return value?.length ? value : undefined;
}

/** The id of each match's last game so far. */
function useLastGames(id: number, week: number | undefined): number[] {
  const games = useQuery<LeagueWeek | null>(week ? weekQuery(id, week) : NO_WEEK).value?.games ?? [];
  const latestOfTeam = new Map(games.toSorted((a, b) => a.number - b.number).map(({ team, gameId }) => [team, gameId]));
  return [...latestOfTeam.values()];
}

/** The open points of each match that a league has on the lanes. */
export function Tonight({ id, scores }: { readonly id: number; readonly scores: Scores }): JSX.Element {
  const games = [...scores.games.values()].flatMap((game) =>
    game?.onLane && isForPoints(game) && game.competition?.id === id ? game : [],
  );
  games.sort((a, b) => Math.min(...a.lanes) - Math.min(...b.lanes));
  return (
    <>
      {games.map((game) => (
        <MatchPoints key={game.id} game={game} />
      ))}
    </>
  );
}

const MatchPoints = ({ game }: { readonly game: Game }): JSX.Element | null => useForecasts(game)?.points(game) ?? null;
