import { useLayoutEffect } from "preact/hooks";
import { News, useNews } from "./news.ts";

// Whatever is chosen on a page is in its address, so that a reload, Back and a shared link keep it.

type Choice = string | number | null | undefined;

/** Typing and defaults replace the address, so that Back does not step through them. */
type Step = "push" | "replace";

const moves = new News();
addEventListener("popstate", moves.tell);

/** An empty choice is taken out of the address. */
export function goTo(choices: Readonly<Record<string, Choice>>, step: Step = "push"): void {
  const url = new URL(location.href);
  for (const [name, choice] of Object.entries(choices)) {
    if (choice) url.searchParams.set(name, String(choice));
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) history[`${step}State`](history.state, "", url);
  moves.tell();
}

export function useAddress(name: string, step?: Step): [string, (choice: Choice) => void] {
  const chosen = useNews(moves, () => new URLSearchParams(location.search).get(name) ?? "");
  return [chosen, (choice) => goTo({ [name]: choice }, step)];
}

/** For an id or a week. Anything else in the address counts as no choice. */
export function useAddressNumber(name: string): [number | undefined, (choice: Choice) => void] {
  const [chosen, choose] = useAddress(name);
  return [/^[1-9]\d{0,14}$/.test(chosen) ? Number(chosen) : undefined, choose];
}

/** A choice whose default is written into the address, so that it does not move while somebody works there. */
export function usePinned<Value extends string | number>(
  name: string,
  among: readonly Value[],
  usual: Value,
): [Value, (choice: Choice) => void] {
  const [chosen, choose] = useAddress(name);
  const value = among.find((own) => String(own) === chosen) ?? usual;
  useLayoutEffect(() => goTo({ [name]: value }, "replace"), [name, value, chosen]);
  return [value, choose];
}
