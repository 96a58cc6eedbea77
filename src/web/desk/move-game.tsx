import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { Dialog } from "../app/dialog.tsx";
import { Loading, Refusal } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { useAction } from "../app/use-action.ts";
import { useQuery } from "../data/cache.ts";
import { lanesQuery } from "../data/queries.ts";

export function MoveGame({ game, onClose }: { readonly game: Game; onClose(): void }): JSX.Element {
  const { value, error } = useQuery(lanesQuery());
  const action = useAction();
  const free = value?.lanes.filter((lane) => lane.game?.status !== "playing");
  return (
    <Dialog title={`Move game ${game.id}`} onClose={onClose}>
      {!free && <Loading error={error} />}
      {free?.length === 0 && <p>Every lane is in play.</p>}
      <div class="actions">
        {free?.map(({ lane }) => (
          <button
            key={lane}
            type="button"
            onClick={() => action.run(() => api().games.move(game.id, lane).then(onClose))}
          >
            Lane {lane}
          </button>
        ))}
      </div>
      <Refusal error={action.error} />
    </Dialog>
  );
}
