import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture, PinMark } from "../../lane/camera/picture.ts";
import { paint } from "./pictures.ts";

/** A part of a picture, in its pixels. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

/** Where a mark goes among a stage's children. */
export function placeOf({ x, top, bottom }: PinMark, { width, height }: Picture): CSSProperties {
  return { left: percent(x, width), top: percent(top, height), height: percent(bottom - top, height) };
}

/** The rack with some room around it. */
export function closeUpOf(marks: readonly PinMark[], picture: Picture): Crop {
  const room = 0.4 * Math.max(20, ...marks.map(({ top, bottom }) => bottom - top));
  const left = Math.max(0, Math.min(...marks.map(({ x }) => x)) - room);
  const top = Math.max(0, Math.min(...marks.map((mark) => mark.top)) - room);
  const right = Math.min(picture.width, Math.max(...marks.map(({ x }) => x)) + room);
  const bottom = Math.min(picture.height, Math.max(...marks.map((mark) => mark.bottom)) + room);
  return { left, top, width: right - left, height: bottom - top };
}

interface Props {
  readonly picture: Picture;
  readonly label: string;
  readonly crop?: Crop;
  readonly children?: ComponentChildren;
}

/** A camera's picture, with marks laid over it. */
export function Stage({ picture, label, crop, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void paint(picture, canvas.current ?? undefined), [picture]);
  const { left, top, width, height } = crop ?? { left: 0, top: 0, width: picture.width, height: picture.height };
  const whole = {
    left: percent(-left, width),
    top: percent(-top, height),
    width: percent(picture.width, width),
    height: percent(picture.height, height),
  };
  return (
    <div class="camera-stage" style={{ maxWidth: `${(65 * width) / height}vh` }}>
      <div style={{ paddingTop: percent(height, width) }} />
      <div class="whole" style={whole}>
        <canvas ref={canvas} role="img" aria-label={label} />
        {children}
      </div>
    </div>
  );
}
