import { useEffect } from "preact/hooks";

/** Keeps the screen from sleeping where the browser offers that, which over plain HTTP it does not. */
export function useAwake(): void {
  useEffect(() => {
    const hold = (): void => void navigator.wakeLock?.request("screen").catch(() => undefined);
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => document.removeEventListener("visibilitychange", hold);
  }, []);
}
