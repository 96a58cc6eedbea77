import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MINUTE_MS } from "../../protocol/time.ts";
import { api } from "../app/session.ts";
import { laneNames } from "../app/words.ts";
import { reread, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";

/** A screen hears nothing of other lanes, so its word of a move is checked once after this long. */
const RECHECK_MS = 10 * MINUTE_MS;

/** On an empty lane, says where its last game went, if that is still on the lanes. */
export function Moved({ lane }: { readonly lane: number }): JSX.Element | null {
  const key = [...subjects.lanes, "moved", lane];
  const { value: words } = useQuery({ key, read: () => whereItWent(lane) });
  useEffect(() => {
    const timer = words ? setInterval(() => reread(key), RECHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [words]);
  return words ? (
    <p role="status">
      <b>{words}</b>
    </p>
  ) : null;
}

async function whereItWent(lane: number): Promise<string | null> {
  const [last] = (await api().games.list({ lane, limit: 1 })).games;
  if (!last || last.lanes.includes(lane)) return null;
  const { onLane, lanes } = await api().games.get(last.id);
  return onLane ? `The game has moved to ${laneNames(lanes).toLowerCase()}.` : null;
}
