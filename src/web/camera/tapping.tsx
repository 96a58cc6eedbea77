import type { JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import type { Picture, PinMark } from "../../lane/camera/picture.ts";
import { type PinCount, rackFrom } from "../../lane/camera/rack-layout.ts";
import { useUsualRules } from "../app/session.ts";
import { Select } from "../ui/choices.tsx";
import { placeOf, Stage } from "./stage.tsx";

type Point = readonly [x: number, y: number];

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const CORNER_NAMES: Readonly<Record<PinCount, readonly string[]>> = {
  10: ["the head pin", "the 7 pin, at the back on the left", "the 10 pin, at the back on the right"],
  5: ["the head pin", "the corner pin on the left", "the corner pin on the right"],
};

const RACKS = [
  [10, "Ten pins"],
  [5, "Five pins"],
] as const;

/** A pin from each two taps. */
function cornersOf(taps: readonly Point[]): PinMark[] {
  const corners = [];
  for (let at = 0; at < taps.length; at += 2) {
    const head = taps[at] as Point;
    const foot = taps[at + 1] ?? head;
    corners.push({ x: (head[0] + foot[0]) / 2, top: Math.min(head[1], foot[1]), bottom: Math.max(head[1], foot[1]) });
  }
  return corners;
}

interface Props {
  readonly rack: Picture;
  onMarked(marks: PinMark[]): void;
  onCancel(): void;
}

/** Marks a whole rack with six taps: the top and the foot of each corner pin. */
export function Tapping({ rack, onMarked, onCancel }: Props): JSX.Element {
  const [count, setCount] = useState<PinCount>(useUsualRules() === "five-pin" ? 5 : 10);
  const [taps, setTaps] = useState<readonly Point[]>([]);
  const [cross, setCross] = useState<Point>();
  const [x, y] = cross ?? taps.at(-1) ?? [rack.width / 2, rack.height / 2];

  function tap(point: Point): void {
    if (taps.length < 5) setTaps([...taps, point]);
    else onMarked(rackFrom(cornersOf([...taps, point]), count));
  }

  function onClick({ currentTarget, clientX, clientY, detail }: TargetedMouseEvent<HTMLElement>): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const isFromKeyboard = detail === 0;
    if (!isFromKeyboard) setCross(undefined);
    tap(isFromKeyboard ? [x, y] : [((clientX - left) * rack.width) / width, ((clientY - top) * rack.height) / height]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    const step = event.shiftKey ? 20 : 2;
    const within = (value: number, most: number): number => Math.max(0, Math.min(most - 1, value));
    setCross([within(x + step * arrow[0], rack.width), within(y + step * arrow[1], rack.height)]);
    event.preventDefault();
  }

  const end = taps.length % 2 === 0 ? "top" : "foot";
  return (
    <section class="card stack">
      <h2 aria-live="polite">{`${taps.length + 1} of 6: tap the ${end} of ${CORNER_NAMES[count][taps.length >> 1]}`}</h2>
      <Stage picture={rack} label="The full rack">
        {cornersOf(taps).map((mark, index) => (
          <span key={index} class="pin-mark" style={placeOf(mark, rack)} />
        ))}
        {cross && <span class="pin-mark cross" style={placeOf({ x, top: y, bottom: y }, rack)} />}
        <button
          type="button"
          class="tap-area"
          data-takes-points
          aria-label="Place a mark"
          onClick={onClick}
          onKeyDown={onKeyDown}
        />
      </Stage>
      <p class="muted">
        Where a foot is hidden, tap where it would be. With a keyboard, the arrows move a ring over the picture, faster
        with Shift, and Enter taps.
      </p>
      <div class="actions">
        <Select<PinCount> label="The rack" hideLabel value={count} options={RACKS} onChange={setCount} />
        <button type="button" disabled={taps.length === 0} onClick={() => setTaps(taps.slice(0, -1))}>
          Undo
        </button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
