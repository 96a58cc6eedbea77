import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import type { History } from "../../protocol/schemas/games.ts";
import { api } from "../app/session.ts";
import { counted, joined, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { Loading } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";

type Change = History["changes"][number] & { readonly playerId?: number; readonly frame?: number };

/** What is not here follows from another change. */
const WORDS: Readonly<Record<string, string>> = {
  started: "Started the game",
  undone: "Took back a ball",
  "taken-back": "Took back a change",
  corrected: "Corrected a frame",
  entered: "Typed a whole game",
  "player-added": "Added a player",
  "player-changed": "Changed a player",
  "attendance-marked": "Marked attendance",
  "player-left": "Marked as gone",
  "player-rejoined": "Marked as back",
  "player-removed": "Removed a player",
  moved: "Moved the game",
  redated: "Changed the date",
  "forecasts-switched": "Switched the forecasts",
  "left-lane": "Took the game off its lane",
  abandoned: "Abandoned the game",
  binned: "Deleted the game",
  unbinned: "Brought the game back",
};

export function GameHistory({ game }: { readonly game: Game }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card not-printed small" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>History</summary>
      {isOpen && <Changes game={game} />}
    </details>
  );
}

function Changes({ game: { id, etag, players } }: { readonly game: Game }): JSX.Element {
  const { value, error } = useQuery({ key: ["history", etag], read: () => api().games.history(id) });
  if (!value) return <Loading error={error} />;
  function inWords({ type, playerId, frame, count }: Run): string {
    if (type === "bowled") return `Scored ${counted(count, "ball")}`;
    return joined(
      WORDS[type],
      players.find((player) => player.id === playerId)?.name,
      frame !== undefined && `frame ${frame}`,
    );
  }
  return (
    <Table
      rows={runsOf(value.changes).reverse()}
      keyOf={({ version }) => version}
      columns={[{ cell: ({ at }) => momentName(at) }, { cell: inWords }, { cell: ({ madeBy }) => madeBy ?? "" }]}
    />
  );
}

type Run = Change & { count: number };

/** Balls that one hand scored in a row make one line, so that a correction stands out. */
function runsOf(changes: readonly Change[]): Run[] {
  const runs: Run[] = [];
  for (const change of changes) {
    const last = runs.at(-1);
    if (change.type === "bowled" && last?.type === "bowled" && last.madeBy === change.madeBy) last.count++;
    else if (change.type === "bowled" || change.type in WORDS) runs.push({ count: 1, ...change });
  }
  return runs;
}
