import { useEffect, useState } from "preact/hooks";
import { watch } from "../../protocol/index.ts";

const CALM_MS = 700;

/** A number that rises when a league may have changed, at most once in a moment, and whether that news is live. */
export function useLeagueNews(league: number): { readonly news: number; readonly live: boolean | undefined } {
  const [news, setNews] = useState(0);
  const [live, setLive] = useState<boolean>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tell(): void {
      timer = undefined;
      setNews((count) => count + 1);
    }
    const stop = watch({
      url: location.origin,
      league,
      onLive: setLive,
      onMessage({ type }) {
        if (type === "league") timer ??= setTimeout(tell, CALM_MS);
      },
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [league]);
  return { news, live };
}
