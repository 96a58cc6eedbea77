import type { JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { DeckReader } from "../../lane/camera/deck-reader.ts";
import type { Picture, PinMark } from "../../lane/camera/picture.ts";
import { withMarkMoved } from "../../lane/camera/rack-layout.ts";
import { base64Of } from "../../lane/driver/base64.ts";
import type { Client } from "../../protocol/index.ts";
import { SECOND_TAP } from "../app/device/single-taps.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Select } from "../ui/choices.tsx";
import { encode } from "./pictures.ts";
import { closeUpOf, placeOf, Stage } from "./stage.tsx";
import { ARROWS } from "./tapping.tsx";

const shift = (right: number, down: number): PinMark => ({ x: right, top: down, bottom: down });

const NUDGES: readonly [string, PinMark][] = [
  ["Left", shift(-1, 0)],
  ["Right", shift(1, 0)],
  ["Up", shift(0, -1)],
  ["Down", shift(0, 1)],
  ["Taller", { x: 0, top: 0, bottom: 1 }],
  ["Shorter", { x: 0, top: 0, bottom: -1 }],
];

/** A nudge is meant to be repeated, so both halves of a double tap count. */
const onEveryTap = (act: () => void): object => ({ onClick: act, [`on${SECOND_TAP}`]: act });

interface Props {
  readonly lane: number;
  readonly rack: Picture;
  readonly first: readonly PinMark[];
  onClose(): void;
}

/** Shows the marks close up, to be moved and saved. */
export function Adjusting({ lane, rack, first, onClose }: Props): JSX.Element {
  const [marks, setMarks] = useState(first);
  const [chosen, choose] = useState(0);
  const dragged = useRef<PointerEvent | undefined>(undefined);
  const move = (index: number, by: PinMark): void => setMarks((before) => withMarkMoved(before, index, by));

  function startDrag(index: number, event: TargetedPointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    dragged.current = event;
    choose(index);
  }

  function drag(index: number, event: TargetedPointerEvent<HTMLElement>): void {
    const from = dragged.current;
    if (!from || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const scale = rack.width / (event.currentTarget.parentElement as HTMLElement).clientWidth;
    move(index, shift(scale * (event.clientX - from.clientX), scale * (event.clientY - from.clientY)));
    dragged.current = event;
  }

  function nudge(index: number, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(index, event.shiftKey ? { x: 0, top: 0, bottom: arrow[1] } : shift(...arrow));
  }

  async function save(api: Client): Promise<void> {
    const whole = marks.map(({ x, top, bottom }) => ({
      x: Math.round(x),
      top: Math.round(top),
      bottom: Math.round(bottom),
    }));
    // The reader refuses marks that it could not read by, and says why.
    new DeckReader(rack, whole);
    await api.cameras.setUp(lane, { marks: whole, rack: base64Of(await encode(rack)) });
  }

  return (
    <section class="card stack">
      <h2>Check that each line runs from a pin's top to its foot</h2>
      <Stage picture={rack} label="The full rack" crop={closeUpOf(first, rack)}>
        {marks.map((mark, index) => (
          <button
            key={index}
            type="button"
            class="pin-mark"
            style={placeOf(mark, rack)}
            aria-label={`Mark of pin ${index + 1}`}
            aria-pressed={index === chosen}
            onFocus={() => choose(index)}
            onPointerDown={(event) => startDrag(index, event)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, event)}
          >
            <b>{index + 1}</b>
          </button>
        ))}
      </Stage>
      <p class="muted">
        Drag a line, or move it with the arrow keys or these buttons. The three corner pins take the others along.
      </p>
      <div class="actions">
        <Select<number>
          label="The mark to move"
          hideLabel
          value={chosen}
          options={marks.map((_, index) => [index, `Pin ${index + 1}`])}
          onChange={choose}
        />
        {NUDGES.map(([label, by]) => (
          <button key={label} type="button" {...onEveryTap(() => move(chosen, by))}>
            {label}
          </button>
        ))}
      </div>
      <div class="actions">
        <ActionButton label="Save the marks" primary situation={marks} onPress={save} onDone={onClose} />
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </section>
  );
}
