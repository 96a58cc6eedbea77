import { useEffect, useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";

/** More lines than this cannot be read from the seats. */
const LINES = 8;
const PAGE_MS = 8000;

interface Page {
  readonly lines: readonly Player[];
  /** How many lines a full page has. */
  readonly size: number;
  /** Such as "6–10 of 10", where there is more than one page. */
  readonly label: string | undefined;
}

/** The page of whoever is up. While nobody is, the pages take turns, beginning with the leader's. */
export function usePage(game: Game, players: readonly Player[]): Page {
  const pages = Math.max(1, Math.ceil(players.length / LINES));
  const size = Math.max(1, Math.ceil(players.length / pages));
  const up = players.findIndex(({ id }) => game.up.some(({ playerId }) => playerId === id));
  const isTurning = pages > 1 && up < 0;

  const [turns, setTurns] = useState(0);
  useEffect(() => {
    setTurns(0);
    if (!isTurning) return undefined;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [isTurning, game.id]);

  const totals = players.map(({ total, handicap }) => total + handicap);
  const leader = Math.max(0, totals.indexOf(Math.max(...totals)));
  const page = up < 0 ? (Math.floor(leader / size) + turns) % pages : Math.floor(up / size);
  if (pages === 1) return { lines: players, size, label: undefined };
  const first = page * size;
  const lines = players.slice(first, first + size);
  return { lines, size, label: `${first + 1}–${first + lines.length} of ${players.length}` };
}
