import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_RESULTS_AT_ONCE } from "../../protocol/limits.ts";
import type { UploadPreview } from "../../protocol/schemas/results.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../app/session.ts";
import { counted } from "../app/words.ts";
import { reread } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

interface Progress {
  /** How many of the preview's games have been sent. */
  readonly sent: number;
  readonly gameIds: readonly number[];
  readonly totalIds: readonly number[];
}

const NOT_BEGUN: Progress = { sent: 0, gameIds: [], totalIds: [] };
const ERASED_AT_ONCE = 20;

/** Adds a preview's games a few at a time. If that breaks off, it goes on from where it was. */
export function Adding({ preview: { results, badRows } }: { readonly preview: UploadPreview }): JSX.Element {
  const [progress, setProgress] = useState(NOT_BEGUN);
  const action = useMutation();
  const { sent, gameIds, totalIds } = progress;
  const added = gameIds.length + totalIds.length;

  async function add(): Promise<void> {
    for (let now = progress; now.sent < results.length; ) {
      const batch = results.slice(now.sent, now.sent + MAX_RESULTS_AT_ONCE);
      const reply = await api().results.add(batch);
      now = {
        sent: now.sent + batch.length,
        gameIds: now.gameIds.concat(reply.gameIds),
        totalIds: now.totalIds.concat(reply.totalIds),
      };
      setProgress(now);
    }
    reread(subjects.bowlers);
  }

  async function takeBack(): Promise<void> {
    const { games, results: totals } = api();
    await eraseEach(gameIds, (id) => games.delete(id));
    await eraseEach(totalIds, (id) => totals.deleteTotal(id));
    // The totals whose place the balls took were there before.
    const replaced = results.slice(0, sent).filter(({ replaces }) => replaces);
    for (const { bowler, date, rules, total, source } of replaced)
      await totals.add([{ bowler, date, rules, total, source }]);
    setProgress(NOT_BEGUN);
  }

  const rest = counted(results.length - sent, badRows > 0 ? "good game" : "game");
  return (
    <>
      {sent > 0 && <progress aria-label="Games added" value={sent} max={results.length} />}
      {sent > 0 && <p role="status">Added {counted(added, "game")}.</p>}
      <Refusal error={action.error} />
      <div class="actions">
        {sent < results.length && (
          <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(add)}>
            {sent > 0 ? `Add the other ${rest}` : `Add ${rest}`}
          </button>
        )}
        {added > 0 && (
          <button type="button" aria-busy={action.busy} onClick={() => action.run(takeBack)}>
            Take them back
          </button>
        )}
      </div>
    </>
  );
}

async function eraseEach(ids: readonly number[], erase: (id: number) => Promise<void>): Promise<void> {
  function unlessGone(error: unknown): void {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  for (let first = 0; first < ids.length; first += ERASED_AT_ONCE)
    await Promise.all(ids.slice(first, first + ERASED_AT_ONCE).map((id) => erase(id).catch(unlessGone)));
}
