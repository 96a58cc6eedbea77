import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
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

/** The game before this one on a lane, if this device may still mend a frame of it. */
export function LastGame({ lane, currentId, onClose }: Props): JSX.Element {
  const [picked, setPicked] = useState<Picked>();
  const key = [...subjects.games, "before", lane, currentId];
  const { value: game, error } = useQuery({ key, read: async () => (await api().lanes.lastGame(lane)).game });
  if (game && picked) return <Correction game={game} {...picked} onClose={() => setPicked(undefined)} />;
  return (
    <Dialog title="The game before" onClose={onClose}>
      {game === undefined && <Loading error={error} />}
      {game === null && (
        <Notice text="There is no earlier game that this console can change. For any other, ask at the desk." />
      )}
      {game && <p class="muted">Tap a frame to correct it.</p>}
      {game && <Sheet game={game} onPick={(player, frame) => setPicked({ player, frame })} />}
    </Dialog>
  );
}
