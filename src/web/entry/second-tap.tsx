import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SECOND_TAP } from "../app/device/single-taps.ts";

interface Props {
  /** Holds the buttons that enter a ball. Each names its ball in `data-ball`. */
  readonly keys: { readonly current: HTMLElement | null };
  /** Changes with every ball. */
  readonly turn: string;
}

/** Two quick equal balls look like a double tap, so the scorer is told of the one that was ignored, and can count it. */
export function SecondTap({ keys, turn }: Props): JSX.Element | null {
  const [ignored, setIgnored] = useState<HTMLElement>();
  useLayoutEffect(() => {
    function notice({ target }: Event): void {
      const key = (target as Element).closest<HTMLElement>("[data-ball]");
      if (key && keys.current?.contains(key)) setIgnored(key);
    }
    addEventListener(SECOND_TAP, notice);
    return () => {
      removeEventListener(SECOND_TAP, notice);
      setIgnored(undefined);
    };
  }, [turn]);
  if (!ignored?.isConnected) return null;

  return (
    <p class="second-tap" role="alert">
      That was a double tap, so the second ball ({ignored.dataset.ball}) was not counted.
      <button type="button" onClick={() => ignored.click()}>
        Count it too
      </button>
    </p>
  );
}
