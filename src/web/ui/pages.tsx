import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Pages {
  /** What the list is read after. */
  readonly after: number | undefined;
  /** `next` is from the page that is shown. A list of one page has no buttons. */
  buttons(next: number | null | undefined, note?: JSX.Element): JSX.Element | null;
}

/** Turns the pages of a list that has its newest first. It starts again whenever its `filter` changes. */
export function usePages(filter = ""): Pages {
  const [turned, setTurned] = useState({ filter, starts: [] as readonly number[] });
  const starts = turned.filter === filter ? turned.starts : [];
  const after = starts.at(-1);
  const button = (label: string, to: readonly number[] | undefined): JSX.Element => (
    <button type="button" disabled={!to} onClick={() => to && setTurned({ filter, starts: to })}>
      {label}
    </button>
  );
  return {
    after,
    buttons: (next, note) =>
      after || next ? (
        <div class="actions small">
          {button("Newer", after ? starts.slice(0, -1) : undefined)}
          {button("Older", next && next !== after ? [...starts, next] : undefined)}
          {note}
        </div>
      ) : null,
  };
}
