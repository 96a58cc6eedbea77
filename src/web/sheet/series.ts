import { useEffect } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import type { Series } from "../../protocol/schemas/games.ts";
import { api } from "../app/session.ts";
import { refresh, useQuery } from "../data/cache.ts";
import { useCounted } from "./use-counted.ts";

type Scores = Series["players"][number]["games"];

/** A lane hears no news of a game that has left it, so a correction to one is looked for this often. */
const LOOK_AGAIN_MS = 20_000;
/** More games than this do not fit beside a line, and are added up. */
const GAMES_LISTED = 2;

const NO_SERIES = { key: ["no series"], read: async () => null };

/** The earlier games of a game's series, if there are any and once they have come. */
export function useSeries(game: Game): Series | null {
  const { id, players, lanes, competition } = game;
  const lineup = players.map(({ id, name, bowlerId, team, handicap }) => [id, name, bowlerId, team, handicap]);
  const key = ["series", id, lineup, useCounted(game)?.sides.map(({ games }) => games)];
  const mayFollowOthers = lanes.length > 0 && competition?.number !== 1;
  const { value } = useQuery<Series | null>(mayFollowOthers ? { key, read: () => api().games.series(id) } : NO_SERIES);
  const series = value?.gameId === id && [...value.players, ...value.teams].some(hasScores) ? value : null;
  const mayChange = series !== null && game.onLane;
  useEffect(() => {
    if (!mayChange) return undefined;
    const timer = setInterval(() => refresh(["series"]), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [mayChange]);
  return series;
}

const hasScores = ({ games }: { readonly games: Scores }): boolean => games.some((score) => score !== null);

export const sumOf = (games: Scores): number => games.reduce<number>((sum, score) => sum + (score ?? 0), 0);

/** Such as "G1 152 · G2 180", or "G1–4 712". */
export function gamesInWords(games: Scores): string {
  const listed = games.flatMap((score, index) => (score === null ? [] : `G${index + 1} ${score}`));
  if (listed.length <= GAMES_LISTED) return listed.join(" · ");
  return `G${games.findIndex((score) => score !== null) + 1}–${games.length} ${sumOf(games)}`;
}
