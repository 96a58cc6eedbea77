import { useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../tictactoe/index.ts";
import type { Request } from "./search.worker.ts";

/** Searches in a worker, so the page never freezes, and drops a search that is no longer wanted. Returns why it failed, if it did. */
export function useSearch(request: Request | undefined, found: (square: Square) => void): string | undefined {
  const [error, setError] = useState<string>();
  const latestFound = useRef(found);
  latestFound.current = found;
  useEffect(() => {
    setError(undefined);
    if (!request) return undefined;
    const worker = new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Square>) => latestFound.current(data);
    worker.onerror = () =>
      setError("The computer player could not be loaded. Check the connection, and start a new game.");
    worker.postMessage(request);
    return () => worker.terminate();
  }, [JSON.stringify(request)]);
  return error;
}
