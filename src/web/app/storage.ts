// A browser may refuse storage, or be out of it. The page then works as before, and remembers nothing past a reload.

export function stored<Value>(name: string): Value | undefined {
  try {
    return (JSON.parse(localStorage.getItem(name) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value, or forgets it if it is undefined. Returns whether the browser allowed that. */
export function store(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}

/** How the names of the forms' unsaved drafts start. */
export const DRAFTS = "pinfall.draft ";
