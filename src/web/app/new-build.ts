import { BUILD_HEADER } from "../../protocol/pages.ts";
import { MINUTE_MS } from "../../protocol/time.ts";

// A screen may stay open for months. When the server has other scripts than this page, the page reloads.

const LOOK_AGAIN_MS = 2000;
/** Servers of two builds behind one address, or a cache that keeps the old page, must not make it reload for ever. */
const BETWEEN_TRIES_MS = 10 * MINUTE_MS;

/** The builds that this tab has reloaded for. The history keeps them even where storage is blocked. */
const tried: readonly string[] = history.state?.reloadedFor ?? [];
const holds = new Set<object>();
const typedIn = new Set<HTMLInputElement | HTMLTextAreaElement>();
let lacksScript = false;
let nextLook: ReturnType<typeof setTimeout> | undefined;

/** Begins to watch for what calls for a reload, and for what a reload would lose. */
export function followNewBuilds(): void {
  addEventListener("vite:preloadError", () => {
    lacksScript = true;
    void reloadIfOutdated();
  });
  addEventListener("input", ({ target }) => {
    for (const field of typedIn) if (!field.isConnected) typedIn.delete(field);
    const isText = target instanceof HTMLInputElement && !["checkbox", "radio", "search"].includes(target.type);
    if (isText || target instanceof HTMLTextAreaElement) typedIn.add(target as HTMLInputElement);
  });
}

/** Keeps the page from reloading, and has the browser ask before it is left, until the returned function is called. */
export function holdPage(): () => void {
  function ask(event: BeforeUnloadEvent): void {
    event.preventDefault();
    event.returnValue = true;
  }
  holds.add(ask);
  addEventListener("beforeunload", ask);
  return () => {
    holds.delete(ask);
    removeEventListener("beforeunload", ask);
  };
}

export async function reloadIfOutdated(): Promise<void> {
  const build = await serversBuild();
  if (build === document.documentElement.dataset.build && !lacksScript) return;
  if (build === null || isInUse()) return lookAgainIn(LOOK_AGAIN_MS);
  const pause = tried.includes(build) ? BETWEEN_TRIES_MS - performance.now() : 0;
  if (pause > 0) return lookAgainIn(pause);
  history.replaceState({ ...history.state, reloadedFor: [...new Set([...tried, build])] }, "");
  location.reload();
}

/** Null while the server does not answer, when a reload would leave the browser's error on the screen. */
function serversBuild(): Promise<string | null> {
  return fetch("/", { method: "HEAD", cache: "no-store" }).then(
    ({ headers }) => headers.get(BUILD_HEADER),
    () => null,
  );
}

function isInUse(): boolean {
  const hasTypedText = [...typedIn].some(({ isConnected, value }) => isConnected && value !== "");
  return holds.size > 0 || hasTypedText || document.querySelector("dialog[open]") !== null;
}

function lookAgainIn(ms: number): void {
  clearTimeout(nextLook);
  nextLook = setTimeout(reloadIfOutdated, ms);
}
