import type { ComponentChildren, JSX } from "preact";
import type { DeckReading, Doubt } from "../../bowling/deck-reading.ts";
import type { PinMark } from "../../lane/camera/picture.ts";
import { Loading } from "../ui/notice.tsx";
import { placeOf, Stage } from "./stage.tsx";
import type { View } from "./use-view.ts";

const ROLES: Readonly<Record<View["role"], string>> = {
  scoring: "This page is scoring the lane. Leave it open.",
  waiting: "This page is not scoring the lane.",
  driver: "This is the camera of the lane's driver.",
  browser: "This is the webcam of a page that is open elsewhere.",
};

const UNSEEN: Partial<Record<Doubt, string>> = {
  dark: "It is too dark to see the pins",
  moved: "The camera has been moved",
  "no-sensor": "There is no picture to read",
};

function sentenceOf({ standing, sure, doubt }: DeckReading, count: number): string {
  if (!standing) return UNSEEN[doubt ?? "blocked"] ?? "Something hides the pins";
  const pins = standing.length === count ? "A full rack" : `Standing: ${standing.join(", ") || "none"}`;
  return sure ? pins : `${pins} (not sure)`;
}

interface Props {
  readonly view: View;
  readonly marks: readonly PinMark[] | undefined;
  readonly children: ComponentChildren;
}

/** The live picture, and what the camera makes of it. */
export function Watching({ view, marks, children }: Props): JSX.Element {
  const { frame, reading, trouble, role, note, hasPausedWhileHidden } = view;
  return (
    <section class="card stack">
      <h2>
        {marks && reading ? sentenceOf(reading, marks.length) : "Aim the camera at the pins, and set a full rack"}
      </h2>
      {frame ? (
        <Stage picture={frame} label="What the camera sees">
          {marks?.map((mark, index) => (
            <span
              key={index}
              class="pin-mark"
              data-down={!reading?.standing?.includes(index + 1) || undefined}
              style={placeOf(mark, frame)}
            >
              <b>{index + 1}</b>
            </span>
          ))}
        </Stage>
      ) : (
        <Loading />
      )}
      <p role="status">
        {ROLES[role]} <span class="muted">{role === "scoring" && note !== trouble && note}</span>
      </p>
      {marks && trouble && <p class="banner demo">{trouble}</p>}
      {hasPausedWhileHidden && (
        <p class="refusal" role="alert">
          The browser stopped the camera while this tab was hidden, so balls may have been missed. Check the sheet, and
          keep this page in sight, in a window of its own.
        </p>
      )}
      <div class="actions">{children}</div>
    </section>
  );
}
