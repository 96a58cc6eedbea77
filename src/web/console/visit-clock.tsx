import "./visit-clock.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import type { Visit } from "../../protocol/schemas/desk.ts";
import { useClock } from "../app/device/use-clock.ts";
import { refresh } from "../data/cache.ts";
import { minutesLeftNow, useLaneUse, WARNING_MINUTES } from "../data/lane-use.ts";
import { subjects } from "../data/queries.ts";
import { isOwned } from "../sheet/games.ts";
import { Dialog } from "../ui/dialog.tsx";

/** The frame that the party is in, or null if nobody is to bowl. */
function frameOf({ players, status }: Game): number | null {
  const frames = players.flatMap(({ next, skipped }) => (next && !skipped ? next.frame : []));
  return status === "playing" && frames.length > 0 ? Math.min(...frames) : null;
}

/** What is left of a visit that has a limit. The page must follow the floor. */
export function VisitClock({ lane, game }: { readonly lane: number; readonly game: Game }): JSX.Element | null {
  const use = useLaneUse(lane);
  useClock(1000);
  if (!use?.visit || isOwned(game)) return null;

  const { game: number, games } = use.visit;
  if (games) return chip(`Game ${number} of ${games}`, number >= games);
  const minutes = minutesLeftNow(use);
  if (minutes === null) return null;
  return minutes > 0 ? (
    chip(`${minutes} min left`, minutes <= WARNING_MINUTES)
  ) : (
    <TimeIsUp frame={frameOf(game)} visit={use.visit} />
  );
}

function chip(text: string, isWarning: boolean): JSX.Element {
  return (
    <span
      class="visit-clock"
      role="timer"
      aria-live={isWarning ? "polite" : "off"}
      data-warning={isWarning || undefined}
    >
      {text}
    </span>
  );
}

/** The frame may be finished. Each further one brings a reminder, which can be closed so that a slip can be mended. */
function TimeIsUp({ frame, visit }: { readonly frame: number | null; readonly visit: Visit }): JSX.Element {
  // No news tells of the time running out. Until the server has been asked, the frame on the screen is the last.
  useEffect(() => refresh(subjects.floor), []);
  const firstSeen = useRef(frame).current;
  const last = visit.over ? visit.lastFrame : firstSeen;
  const [remindedIn, setRemindedIn] = useState<number>();
  const mayFinish = frame !== null && last !== null && frame <= last;
  return (
    <>
      {chip(mayFinish ? `Time is up. Finish frame ${last}.` : "Time is up", true)}
      {!mayFinish && frame !== null && frame !== remindedIn && (
        <Dialog title="Time is up" onClose={() => setRemindedIn(frame)}>
          <p>That was the last frame. Your scores are kept. For more time, please ask at the desk.</p>
        </Dialog>
      )}
    </>
  );
}
