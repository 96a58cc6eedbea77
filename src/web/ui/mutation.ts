import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { hasCode, isRefusal, messageOf } from "../app/errors.ts";
import { writingApi } from "../app/session.ts";
import { rereadAll } from "../data/cache.ts";
import { askToGoAhead } from "./dialog.tsx";
import type { DraftState } from "./draft.ts";
import { markSaved } from "./kept-drafts.ts";
import { News } from "./news.ts";
import { WriteKeys } from "./write-keys.ts";

/** It may be run more than once, so it makes its writes with the client that it is given. */
export type Work = (api: Client) => unknown;

/** What work returns when it has only shown a preview, so that its form stays as it is. */
export const NOT_YET = Symbol("not yet");

interface Circumstances {
  /** The form's draft as it is at that moment. */
  draft?(): DraftState | undefined;
  /** It is called once the work is done and the page shows it. */
  onDone?: (() => void) | undefined;
}

export interface Mutation {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error: string | undefined;
  run(work: Work, circumstances?: Circumstances): void;
  clearError(): void;
}

const SAVED_AFTER_ALL =
  "Your earlier try was saved after all, as it was before you changed it. Look at what is there before you send this too.";

const saves = new News();

/**
 * The one way in which a page writes. It runs one piece of work at a time. A refusal is kept to be shown until the
 * `situation` changes or something else is saved, since either may have mended it.
 */
export function useMutation(situation?: unknown): Mutation {
  const running = useRef(false);
  const [keys] = useState(() => new WriteKeys());
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const clearError = (): void => setState((old) => (old.error ? { busy: old.busy } : old));
  useLayoutEffect(clearError, [situation]);
  useLayoutEffect(() => saves.listen(clearError), []);

  async function run(work: Work, circumstances?: Circumstances): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await write(work, circumstances, keys);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: hasCode(error, "idempotency-key-reused") ? SAVED_AFTER_ALL : messageOf(error) });
    } finally {
      running.current = false;
    }
  }
  return { busy: state.busy, error: state.error, run, clearError };
}

/**
 * Runs work to its end. It stores nothing twice after a lost answer, and asks when something is at stake. If the page
 * was behind, it catches up and tries again, unless what it has missed touches the same fields.
 */
export async function write(work: Work, { draft, onDone }: Circumstances = {}, keys = new WriteKeys()): Promise<void> {
  let confirm = false;
  for (;;) {
    const sent = draft?.();
    if (sent?.isOvertaken) throw new Error("Nothing was saved, since that would undo the other change.");
    keys.beginRun(sent?.key);
    let outcome: unknown;
    try {
      outcome = await work(writingApi((route) => ({ idempotencyKey: keys.next(route), ifMatch: sent?.etag, confirm })));
    } catch (error) {
      if (!confirm && hasCode(error, "unconfirmed")) {
        confirm = await askToGoAhead(messageOf(error));
        if (confirm) continue;
        return keys.forgetLatest();
      }
      if (isRefusal(error)) keys.forgetLatest();
      if (!hasCode(error, "stale")) throw error;
      await rereadAll();
      if (draft?.()?.etag === sent?.etag) throw error;
      confirm = false;
      continue;
    }
    if (outcome === NOT_YET) return keys.forgetAll();
    if (sent) markSaved(sent.key);
    if (keys.hasWritten) {
      await rereadAll();
      saves.tell();
    }
    keys.forgetAll();
    sent?.saved(sent.changes);
    return onDone?.();
  }
}
