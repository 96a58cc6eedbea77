import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../protocol/index.ts";

const RETRY_MS = 3000;

export interface Loaded<Value> {
  readonly value: Value | undefined;
  readonly error: string | undefined;
  reload(): void;
}

export function messageOf(error: unknown): string {
  return error instanceof TypeError || error instanceof DOMException
    ? "The server cannot be reached."
    : (error as Error).message;
}

export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status < 500 && error.status !== 429;

/** Loads a value whenever its inputs change, and keeps trying while the server is away. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => {
        if (!wanted) return;
        setState(({ value }) => ({ value: isRefusal(error) ? undefined : value, error: messageOf(error) }));
        if (!isRefusal(error)) setTimeout(() => wanted && reload(), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return { value: state.value, error: state.error, reload };
}
