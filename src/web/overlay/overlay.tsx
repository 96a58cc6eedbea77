import "./overlay.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";
import { useTitle } from "../app/page.tsx";
import { competitionGameName, joined } from "../app/words.ts";
import { type Cheer, cheersFor } from "../celebration/cheers.ts";
import { useLive } from "../data/live.ts";
import { gameOnLane } from "../data/scores.ts";
import { useGameChange } from "../sheet/announcer.tsx";
import { framesThrown, resultOf, upOn } from "../sheet/games.ts";
import { Frames } from "../sheet/sheet.tsx";
import { whoBowled } from "../sheet/speech.ts";

/** More would cover the lane that the stream is there to show. */
const MOST_LINES = 4;
const CHEER_MS = 3000;

/** A lane's scores on a clear page, to lay over a video. A stream's viewers can mend nothing, so it shows no trouble. */
export function Overlay({ id: lane }: { readonly id: number }): JSX.Element {
  const scores = useLive({ lanes: [lane] });
  const game = gameOnLane(scores, lane);
  useTitle(`Overlay of lane ${lane}`);
  useLayoutEffect(() => document.documentElement.classList.add("clear"), []);
  return (
    <main class="overlay" data-top={new URLSearchParams(location.search).has("top") || undefined}>
      <h1 class="spoken">Lane {lane}</h1>
      {game && scores.live !== false && <Board key={game.id} lane={lane} game={game} />}
    </main>
  );
}

function Board({ lane, game }: { readonly lane: number; readonly game: Game }): JSX.Element {
  const [cheer, setCheer] = useState<Cheer>();
  const [lastId, setLastId] = useState<number>();
  useGameChange(game, (before, after) => {
    const bowler = whoBowled(before, after);
    // On a pair, the other lane's ball is not in this picture.
    if (bowler && after.status === "playing" && after.lanes.length > 1 && upOn(before, lane)?.player.id !== bowler.id)
      return;
    setLastId(bowler?.id);
    setCheer(cheersFor(before, after)[0]);
  });
  useEffect(() => {
    const timer = setTimeout(() => setCheer(undefined), CHEER_MS);
    return () => clearTimeout(timer);
  }, [cheer]);

  const up = upOn(game, lane);
  const teams = game.teams.map(({ name, total }) => `${name} ${total}`);
  return (
    <section class="overlay-board">
      <header>
        <b>Lane {lane}</b>
        <span class="name">{joined(game.competition && competitionGameName(game.competition), ...teams)}</span>
        <strong class="name" data-cheer={cheer?.kind}>
          {cheer ? joined(cheer.words, cheer.caption) : up ? `${up.name} is up` : resultOf(game)}
        </strong>
      </header>
      <ol>
        {linesShown(game, lastId, up?.player).map((player) => (
          <li key={player.id} aria-current={player === up?.player ? "true" : undefined}>
            <b class="name">{player.name}</b>
            <Frames
              rules={game.rules}
              frames={framesThrown(player)}
              current={player === up?.player ? player.next?.frame : undefined}
            />
            <b>
              {player.total + player.handicap}
              {player.handicap !== 0 && <small>Hcp {player.handicap}</small>}
            </b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Of a long lineup: whoever has just bowled, whoever is up, and those who follow. At the end, the best. */
function linesShown({ players, status }: Game, lastId: number | undefined, up: Player | undefined): Player[] {
  const start = up ? players.indexOf(up) : 0;
  const inTurn = [...players.slice(start), ...players.slice(0, start)];
  const wanted =
    status === "playing"
      ? [...players.filter(({ id }) => id === lastId), ...inTurn]
      : players.toSorted((a, b) => b.total + b.handicap - a.total - a.handicap);
  const shown = [...new Set(wanted)].slice(0, MOST_LINES);
  return players.filter((player) => shown.includes(player));
}
