import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { hasCode, isRefusal, messageOf } from "../app/errors.ts";
import { writingApi } from "../app/session.ts";
import { askToGoAhead } from "./ask.tsx";
import { WriteKeys } from "./write-keys.ts";

/** It may be run more than once, so it makes its writes with the client that it is given. */
export type Work = (api: Client) => unknown;

export interface Mutation {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error: string | undefined;
  run(work: Work): void;
  clearError(): void;
}

const SAVED_AFTER_ALL =
  "Your earlier try was saved after all, as it was before you changed it. Look at what is there before you send this too.";

/**
 * The one way in which a page writes. It runs one piece of work at a time, stores nothing twice after a lost answer,
 * and asks when something is at stake. A refusal is kept to be shown until the `situation` changes.
 */
export function useMutation(situation?: unknown): Mutation {
  const running = useRef(false);
  const [keys] = useState(() => new WriteKeys());
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const clearError = (): void => setState((old) => (old.error ? { busy: old.busy } : old));
  useLayoutEffect(clearError, [situation]);

  async function run(work: Work): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await runAsking(work, keys);
      keys.forgetAll();
      setState({ busy: false });
    } catch (error) {
      if (isRefusal(error)) keys.forgetLatest();
      setState({ busy: false, error: hasCode(error, "idempotency-key-reused") ? SAVED_AFTER_ALL : messageOf(error) });
    } finally {
      running.current = false;
    }
  }
  return { busy: state.busy, error: state.error, run, clearError };
}

async function runAsking(work: Work, keys: WriteKeys): Promise<void> {
  async function attempt(confirm: boolean): Promise<void> {
    keys.beginRun();
    await work(writingApi((route) => ({ idempotencyKey: keys.next(route), confirm })));
  }
  try {
    await attempt(false);
  } catch (error) {
    if (!hasCode(error, "unconfirmed")) throw error;
    if (await askToGoAhead(messageOf(error))) await attempt(true);
  }
}
