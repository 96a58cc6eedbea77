import type { JSX } from "preact";
import { useClock } from "../app/device/use-clock.ts";
import { minutesLeftNow, useLaneUse, WARNING_MINUTES } from "../data/lane-use.ts";

/** What is left of a timed visit. The page must follow the floor. */
export function TimeLeft({ lane }: { readonly lane: number }): JSX.Element | null {
  const minutes = minutesLeftNow(useLaneUse(lane));
  useClock(1000);
  if (minutes === null) return null;
  return (
    <p class="time-left" role="timer" data-warning={minutes <= WARNING_MINUTES || undefined}>
      <b>{minutes > 0 ? minutes : "Time"}</b> <small>{minutes > 0 ? "min left" : "is up"}</small>
    </p>
  );
}
