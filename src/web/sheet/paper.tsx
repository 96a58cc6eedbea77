import type { ComponentChildren, JSX } from "preact";
import { useSize } from "../app/device/use-size.ts";

/** In pixels. Below this a name does not fit beside ten frames. */
export const NARROW = 646;
/** In pixels. Below this, frames of three balls do not fit ten abreast. */
const CRAMPED = 544;

interface Props {
  /** Whether the names go above the frames. By default they do where the sheet is narrow. */
  readonly isStacked?: ((width: number, height: number) => boolean) | undefined;
  readonly children: ComponentChildren;
}

/** The list that holds a sheet's lines, and tells their styles how much room there is. */
export function Paper({ isStacked = (width) => width < NARROW, children }: Props): JSX.Element {
  const { ref, width, height, units } = useSize<HTMLOListElement>();
  return (
    <ol
      ref={ref}
      class="sheet"
      style={units}
      data-stacked={isStacked(width, height) || undefined}
      data-cramped={width < CRAMPED || undefined}
    >
      {children}
    </ol>
  );
}
