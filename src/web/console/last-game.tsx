import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import { api } from "../app/session.ts";
import { reread, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { Correction, type Picked } from "../entry/correction.tsx";
import { Sheet } from "../sheet/sheet.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loading, Notice } from "../ui/notice.tsx";

interface Props {
  readonly lane: number;
  readonly currentId: number | undefined;
  onClose(): void;
}

/** The game before this one on a lane, where a frame can still be mended. */
export function LastGame({ lane, currentId, onClose }: Props): JSX.Element {
  const [picked, setPicked] = useState<Picked>();
  const key = [...subjects.games, "before", lane, currentId];
  const { value: game, error } = useQuery({ key, read: () => gameBefore(lane, currentId) });
  function corrected(): void {
    setPicked(undefined);
    reread(key);
  }
  if (game && picked) return <Correction game={game} {...picked} onClose={corrected} />;
  return (
    <Dialog title="The game before" onClose={onClose}>
      {game === undefined && <Loading error={error} />}
      {game === null && <Notice text="No game has ended on this lane." />}
      {game && <p class="muted">Game {game.id}. Tap a frame to correct it.</p>}
      {game && <Sheet game={game} onPick={(player, frame) => setPicked({ player, frame })} />}
    </Dialog>
  );
}

async function gameBefore(lane: number, currentId: number | undefined): Promise<Game | null> {
  const { games } = await api().games.list({ lane, limit: 10 });
  const before = games.find(({ id, lanes }) => id !== currentId && lanes.includes(lane));
  return before ? api().games.get(before.id) : null;
}
