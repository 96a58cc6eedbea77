import { useEffect } from "preact/hooks";
import { store, stored } from "../app/storage.ts";

/** Lets the console load with no network. A browser has service workers only on HTTPS and on localhost. */
export function useServiceWorker(): void {
  useEffect(() => {
    // Where it cannot be installed, the console works as it does over plain HTTP.
    navigator.serviceWorker?.register("/service-worker.js", { scope: "/lanes/" }).catch(() => undefined);
  }, []);
}

/** Keeps the server's word on the device, and gives the last that was kept while there is none. */
export function useLastKnown<Value>(name: string, value: Value | undefined): Value | undefined {
  useEffect(() => {
    if (value !== undefined) store(name, value);
  }, [name, value]);
  return value === undefined ? stored<Value>(name) : value;
}
