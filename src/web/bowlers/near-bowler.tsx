import type { JSX } from "preact";
import { nearName } from "../../league/near-names.ts";
import { fullNameOf } from "../../protocol/names.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery } from "../data/queries.ts";

/** Warns of a name that is new to the house, and a slip away from one that it knows. */
export function NearBowler({ name }: { readonly name: string }): JSX.Element | null {
  // One slip leaves the start of the first word or of the last as it was.
  const words = name
    .trim()
    .split(/\s+/)
    .map((word) => [...word].slice(0, 2).join(""));
  const { value: byFirst = [] } = useQuery(bowlersLikeQuery(words[0] as string));
  const { value: byLast = [] } = useQuery(bowlersLikeQuery(words[words.length - 1] as string));
  const near = nearName(name, [...byFirst, ...byLast].map(fullNameOf));
  return near === undefined ? null : (
    <p class="banner demo" role="status">
      {name.trim()} is new to the house, which has {near}.
    </p>
  );
}
