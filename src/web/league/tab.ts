import type { League } from "../../protocol/index.ts";

/** What each part of the secretary's page is handed. */
export interface TabProps {
  readonly league: League;
  onChange(): void;
}

/**
 * The version to write against. Somebody else's change refuses an edit only if it touched the same thing:
 * league night opens a game every few minutes, and each of those is a new version too.
 */
export function unlessChanged(seen: unknown, now: unknown, etag: string): { readonly ifMatch: string } {
  if (JSON.stringify(seen) === JSON.stringify(now)) return { ifMatch: etag };
  throw new Error("Somebody else has changed this since you opened it. Close it and look again.");
}
