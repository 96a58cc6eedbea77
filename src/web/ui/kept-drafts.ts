import { useLayoutEffect } from "preact/hooks";
import { holdPage } from "../app/new-build.ts";
import { DRAFTS, store, stored, storedNames } from "../app/storage.ts";
import { News, useNews } from "./news.ts";

/** What the browser keeps of a form that is not saved. */
export interface KeptDraft {
  readonly title: string;
  /** The choices in the page's address when it was typed. */
  readonly address: Readonly<Record<string, string>>;
  /** For each field that was changed, what it was and what it is to be. */
  readonly edits: Readonly<Record<string, { readonly from: unknown; readonly to: unknown }>>;
  /** The idempotency keys of a save that has had no answer. */
  readonly keys: Readonly<Record<string, string>>;
}

const prefix = `${DRAFTS}${location.pathname} `;
const drafts = new Map<string, KeptDraft>();
/** Those that the browser would not store, and that leaving the page would lose, each with what lets the page go. */
const atRisk = new Map<string, () => void>();
/** Those that the server has taken, while the page has yet to read the result. */
const taken = new Set<string>();
const shown = new Set<string>();
const changes = new News();
let version = 0;

function announce(): void {
  version++;
  changes.tell();
}

/** Two windows on one page share its drafts, so that what one has saved cannot be saved again by the other. */
function load(): void {
  for (const key of drafts.keys()) if (!atRisk.has(key)) drafts.delete(key);
  for (const name of storedNames(prefix)) {
    const [key, draft] = [name.slice(prefix.length), stored<KeptDraft>(name)];
    if (draft && !atRisk.has(key)) drafts.set(key, draft);
  }
  announce();
}

load();
addEventListener("storage", ({ key }) => key?.startsWith(prefix) && load());
addEventListener("pageshow", ({ persisted }) => persisted && load());

export const keptDraft = (key: string): KeptDraft | undefined => drafts.get(key);

/** A draft with no edits is forgotten. */
export function keepDraft(key: string, given: KeptDraft | undefined): void {
  const draft = given && Object.keys(given.edits).length > 0 ? given : undefined;
  taken.delete(key);
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  if (!draft) unstoreDraft(key);
  else if (!store(prefix + key, draft) && !atRisk.has(key)) atRisk.set(key, holdPage());
  announce();
}

/** A saved draft stays in its form until the page has read the result, but is not marked, and does not outlast a reload. */
export function markSaved(key: string): void {
  taken.add(key);
  unstoreDraft(key);
  announce();
}

function unstoreDraft(key: string): void {
  store(prefix + key, undefined);
  atRisk.get(key)?.();
  atRisk.delete(key);
}

export function useKeptDraft(key: string): KeptDraft | undefined {
  useLayoutEffect(() => {
    shown.add(key);
    announce();
    return () => {
      shown.delete(key);
      announce();
    };
  }, [key]);
  return useNews(changes, () => drafts.get(key));
}

export function useDraftsHere(): (KeptDraft & { key: string; isShown: boolean })[] {
  useNews(changes, () => version);
  return [...drafts].flatMap(([key, draft]) => (taken.has(key) ? [] : { key, isShown: shown.has(key), ...draft }));
}

/** For a step that acts on what is stored, while the drafts whose keys start like this say otherwise. */
export function refuseIfUnsaved(start: string): void {
  for (const [key, { title }] of drafts) {
    if (key.startsWith(start)) throw new Error(`${title}: what you typed is not saved. Save it or discard it first.`);
  }
}
