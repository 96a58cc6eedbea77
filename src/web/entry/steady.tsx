import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** The keys have gone, and something smaller stands in their place. */
  readonly holds: boolean;
  readonly children: ComponentChildren;
}

/** Keeps the height that the keys had, so that the buttons around them stay under the finger. */
export function Steady({ holds, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (!holds && box.current) height.current = box.current.getBoundingClientRect().height;
  });
  return (
    <div class="steady" ref={box} style={{ minHeight: `${holds ? height.current : 0}px` }}>
      {children}
    </div>
  );
}
