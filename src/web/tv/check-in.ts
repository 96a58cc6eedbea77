import { createClient } from "../../protocol/index.ts";
import type { PageName } from "../../protocol/pages.ts";
import type { Showing } from "../../protocol/schemas/screens.ts";
import { screenCodeIn } from "../../protocol/screen-code.ts";
import { api } from "../app/session.ts";

// A television carries its code in the address of whatever it shows, so no page needs to know that it is on one.

const TELEVISION_MS = 3000;
const CONSOLE_MS = 20_000;

export const codeInAddress = (): string | undefined =>
  screenCodeIn(new URLSearchParams(location.search).get("screen") ?? "");

/** Lets the desk see that this device is on, if it is a television or a console. */
export function keepCheckingIn(page: PageName): void {
  const code = codeInAddress();
  if (code) void repeat(TELEVISION_MS, () => followTheDesk(code));
  else if (page === "console") void repeat(CONSOLE_MS, () => api(0).screens.checkIn());
}

/** While the server is away, the page stays as it is, and says so itself. */
async function repeat(everyMs: number, work: () => Promise<unknown>): Promise<void> {
  await work().catch(() => undefined);
  setTimeout(() => repeat(everyMs, work), everyMs);
}

async function followTheDesk(code: string): Promise<void> {
  const { shows } = await createClient({ url: location.origin, retries: 0 }).screens.checkIn({ code });
  const path = pathOf(shows);
  const isPair = shows?.kind === "pair";
  const isThere = location.pathname === path && new URLSearchParams(location.search).has("pair") === isPair;
  if (!isThere) location.replace(`${path}?${isPair ? "pair&" : ""}screen=${code}`);
}

function pathOf(shows: Showing | null): string {
  if (!shows) return "/tv";
  if (shows.kind === "lobby") return "/lobby";
  return shows.kind === "tournament" ? `/tournaments/${shows.id}/tv` : `/lanes/${shows.lane}/display`;
}
