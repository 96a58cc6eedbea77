import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./errors.ts";

export interface Action {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error: string | undefined;
  run(work: () => unknown): void;
}

/**
 * Runs one piece of work at a time, so a second press does nothing, and keeps its refusal to be shown.
 * That goes when the `situation` in which it was given changes.
 */
export function useAction(situation?: unknown): Action {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  useLayoutEffect(() => setState((old) => (old.error ? { busy: old.busy } : old)), [situation]);
  async function run(work: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    } finally {
      running.current = false;
    }
  }
  return { busy: state.busy, error: state.error, run };
}
