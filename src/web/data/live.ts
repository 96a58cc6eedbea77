import { QueryObserver } from "@tanstack/query-core";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Game, type LiveMessage, type WatchOptions, watch } from "../../protocol/index.ts";
import { kindOf } from "../app/competitions.ts";
import { reloadIfOutdated } from "../app/new-build.ts";
import { cache, refresh } from "./cache.ts";
import { subjects } from "./queries.ts";
import {
  leaguesIn,
  NO_SCORES,
  type Scores,
  withGame,
  withGameIfNewer,
  withLane,
  withoutPastGames,
  withRunning,
} from "./scores.ts";

type Follow = Pick<
  WatchOptions,
  "game" | "lanes" | "bowler" | "book" | "key" | "standings" | "tournaments" | "running" | "list" | "house"
>;

const SCORES = ["scores"];

/** The socket alone fills this entry, so it is never read from the server. */
const scoresObserver = new QueryObserver<Scores>(cache, {
  queryKey: SCORES,
  initialData: NO_SCORES,
  enabled: false,
  gcTime: Number.POSITIVE_INFINITY,
  structuralSharing: false,
});

function changeScores(change: (scores: Scores) => Scores): void {
  cache.setQueryData<Scores>(SCORES, (scores = NO_SCORES) => change(scores));
}

/** Shows the game that a write has answered with, without waiting for the socket. */
export function acceptGame(game: Game): void {
  changeScores((scores) => withGameIfNewer(scores, game));
}

/** Opens the page's one socket, which keeps the cache up to date. A page calls it once. */
export function useLive(follow: Follow): Scores {
  const [scores, setScores] = useState(NO_SCORES);
  useLayoutEffect(() => scoresObserver.subscribe(({ data = NO_SCORES }) => setScores(data)), []);

  // A league's game is shown with its match's points, which a change to any other game can move.
  const showsMatches = follow.game !== undefined || follow.lanes !== undefined;
  const standings = [...new Set([...(follow.standings ?? []), ...leaguesIn(scores)])];
  const followed = showsMatches ? { ...follow, standings } : follow;
  // One game is watched with its competition's results, such as the race for a cut.
  const competition = follow.game === undefined ? null : scores.games.get(follow.game)?.competition;
  const all = competition ? { ...kindOf(competition).results(competition.id), ...followed } : followed;
  useEffect(() => connectWhileShown(all), [JSON.stringify(all)]);
  return scores;
}

/** A browser freezes a page that is left, and brings it back as it was. It has missed all the news meanwhile. */
function connectWhileShown(follow: Follow): () => void {
  let disconnect = connect(follow);
  const onHide = (): void => disconnect();
  function onShow({ persisted }: PageTransitionEvent): void {
    if (!persisted) return;
    disconnect();
    disconnect = connect(follow);
    refresh(subjects.everything);
  }
  addEventListener("pagehide", onHide);
  addEventListener("pageshow", onShow);
  return () => {
    removeEventListener("pagehide", onHide);
    removeEventListener("pageshow", onShow);
    disconnect();
  };
}

function connect(follow: Follow): () => void {
  /** After a restore versions start again, so a new connection's word on a game stands whatever its version. */
  const heardOf = new Set<number>();

  function hearOfGame(game: Game): void {
    if (heardOf.has(game.id)) acceptGame(game);
    else changeScores((scores) => withGame(scores, game.id, game));
    heardOf.add(game.id);
  }

  function onMessage(message: LiveMessage): void {
    switch (message.type) {
      case "game":
        hearOfGame(message.game);
        refresh(subjects.games);
        refresh(subjects.lanes);
        break;
      case "no-game":
        changeScores((scores) => withGame(scores, message.gameId, null));
        refresh(subjects.games);
        break;
      case "lane":
        changeScores((scores) => withLane(scores, message.lane, message.gameId, message.unanswered));
        refresh(subjects.lanes);
        refresh(subjects.sightings(message.lane));
        break;
      case "driver":
        refresh(subjects.drivers);
        refresh(subjects.sightings(message.lane));
        break;
      case "running":
        changeScores((scores) => withRunning(scores, message.gameId, message.game));
        break;
      case "standings":
        refresh(subjects.league(message.leagueId));
        break;
      case "tournament":
        refresh(subjects.tournament(message.tournamentId));
        break;
      case "bowler":
        refresh(subjects.bowler(message.bowlerId));
        break;
      case "book":
        refresh(subjects.book(message.leagueId));
        break;
      case "list":
        refresh(subjects[message.list]);
        break;
      case "settings":
        refresh(subjects.everything);
        break;
      case "heartbeat":
        changeScores((scores) => withoutPastGames(scores, follow.game));
        break;
    }
  }

  function onLive(live: boolean): void {
    changeScores((scores) => ({ ...scores, live }));
    if (live) catchUp();
    else startAfresh();
  }

  /** The server may have been upgraded while it was away. */
  function catchUp(): void {
    refresh(subjects.everything);
    void reloadIfOutdated();
  }

  /** A new connection says nothing of the games that have ended meanwhile. */
  function startAfresh(): void {
    heardOf.clear();
    changeScores((scores) => (scores.running.size > 0 ? { ...scores, running: NO_SCORES.running } : scores));
  }

  startAfresh();
  return watch({ ...follow, url: location.origin, onMessage, onLive });
}
