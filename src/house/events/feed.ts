import type { PlayEvent } from "../../protocol/events.ts";
import type { Commit } from "../../store/store.ts";
import { gameLog } from "../games/game-log.ts";
import { headOf, latestOf, spansIn } from "../ledger/commits.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Pacer } from "../pacer.ts";
import { eventsIn } from "./play-events.ts";

/** How far a listener has followed the change feed. */
export type Bookmark = Pick<Commit, "position" | "stamp">;

const bookmarkAt = ({ position, stamp }: Commit): Bookmark => ({ position, stamp });

export const bookmarkNow = async ({ store }: Ledger): Promise<Bookmark> => bookmarkAt(await headOf(store));

/**
 * What has happened since a bookmark, on any server, in order. A restore or the import of a house names no versions in
 * the feed, and so makes no events. Nor does a feed that has lost the bookmark, since it may be another history.
 */
export async function eventsSince(ledger: Ledger, from: Bookmark): Promise<{ events: PlayEvent[]; to: Bookmark }> {
  const commits = await ledger.store.commitsFrom(from.position);
  const since = commits[0]?.stamp === from.stamp ? commits.slice(1) : [];
  const events: PlayEvent[] = [];
  const pacer = new Pacer();
  for (const span of since.flatMap((commit) => spansIn(commit, gameLog))) {
    events.push(...(await eventsIn(ledger.committed, span)));
    await pacer.letOthersRun();
  }
  return { events, to: bookmarkAt(latestOf(commits)) };
}
