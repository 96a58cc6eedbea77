import { store, stored } from "../storage.ts";

/** The event with which a control hears that a tap on it was ignored. */
export const SECOND_TAP = "secondtap";

const DOUBLE_TAP_MS = 400;
/** How far apart the halves of a double tap can land, in CSS pixels. */
const REACH = { mouse: 4, finger: 24 };
const LAST_TAP = "pinfall.tap";
/** A double click in these selects a word or steps a number, and changes no screen. */
const FIELDS = "input:not([type=checkbox]):not([type=radio]), textarea";
/** Two taps anywhere on one button are a double tap, unless it matters where on the button they land. */
const WHOLE_BUTTON = "button:not([data-takes-points])";

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
}

const tapOf = ({ timeStamp, clientX, clientY }: MouseEvent): Tap => ({
  at: performance.timeOrigin + timeStamp,
  x: clientX,
  y: clientY,
});

/**
 * Makes a double tap count once, on every control of the page. Its second half lands on whatever the first has put under
 * the finger, even on the next page. So it is known by its time and place, and no control takes it for a click.
 */
export function countDoubleTapsOnce(): void {
  let last = stored<Tap>(LAST_TAP);
  let lastButton: Element | null = null;
  let isSecondHalf = false;

  function onPress(event: PointerEvent): void {
    const target = event.target as Element;
    const { at, x, y } = tapOf(event);
    isSecondHalf = false;
    if (!last || Math.abs(at - last.at) >= DOUBLE_TAP_MS || target.matches(FIELDS)) return;
    const reach = event.pointerType === "mouse" ? REACH.mouse : REACH.finger;
    isSecondHalf = Math.hypot(x - last.x, y - last.y) <= reach || lastButton?.contains(target) === true;
  }

  function onClick(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    if (isSecondHalf) {
      event.preventDefault();
      event.stopPropagation();
      event.target?.dispatchEvent(new Event(SECOND_TAP, { bubbles: true }));
    } else {
      last = tapOf(event);
      lastButton = (event.target as Element).closest(WHOLE_BUTTON);
    }
  }

  /** Whoever has typed since their last tap is not in the middle of a double one. */
  function onTyping({ type, target }: Event): void {
    if (type === "keydown" || (target as Element).matches(FIELDS)) last = undefined;
  }

  addEventListener("keydown", onTyping, true);
  addEventListener("input", onTyping, true);
  addEventListener("pointerdown", onPress, true);
  // The focus would move, and a list open, before there is any click.
  addEventListener("mousedown", (event) => isSecondHalf && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("pagehide", () => store(LAST_TAP, last));
}
