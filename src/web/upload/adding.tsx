import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { MAX_RESULTS_AT_ONCE } from "../../protocol/limits.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { counted } from "../app/words.ts";
import { reread } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

interface Props {
  readonly results: readonly NewResult[];
  readonly hasBadRows: boolean;
  /** From now on `results` must not change. */
  onBegin(): void;
}

/** Adds games a few at a time. Another try sends them all under the same keys, and so is told what the first one added. */
export function Adding({ results, hasBadRows, onBegin }: Props): JSX.Element {
  const [{ sent, alreadyThere }, setProgress] = useState({ sent: 0, alreadyThere: 0 });
  const mutation = useMutation();

  async function add(api: Client): Promise<void> {
    onBegin();
    try {
      for (let now = { sent: 0, alreadyThere: 0 }; now.sent < results.length; ) {
        const batch = results.slice(now.sent, now.sent + MAX_RESULTS_AT_ONCE);
        const reply = await api.results.add(batch);
        now = { sent: now.sent + batch.length, alreadyThere: now.alreadyThere + reply.alreadyThere };
        setProgress(now);
      }
    } catch (error) {
      // What was added before the failure can be taken back too.
      reread(subjects.uploads);
      throw error;
    }
  }

  const rest = counted(results.length - sent, hasBadRows ? "good game" : "game");
  return (
    <>
      {sent > 0 && <progress aria-label="Games added" value={sent} max={results.length} />}
      {sent > 0 && (
        <p role="status">
          {sent > alreadyThere && `Added ${counted(sent - alreadyThere, "game")}. `}
          {alreadyThere > 0 && `Added meanwhile from elsewhere: ${counted(alreadyThere, "game")}.`}
        </p>
      )}
      <Refusal error={mutation.error} />
      {sent < results.length && (
        <div class="actions">
          <button type="button" class="primary" aria-busy={mutation.busy} onClick={() => mutation.run(add)}>
            {sent > 0 ? `Add the other ${rest}` : `Add ${rest}`}
          </button>
        </div>
      )}
    </>
  );
}
