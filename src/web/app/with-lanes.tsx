import type { ComponentChildren } from "preact";
import { useHouse } from "./session.ts";

/** What is of no use to a house that has no lanes. */
export function WithLanes({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  return useHouse().value?.lanes === 0 ? null : children;
}
