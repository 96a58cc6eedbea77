import "./announcement.css";
import type { JSX } from "preact";
import { useClock } from "../app/device/use-clock.ts";
import { useHouse } from "../app/session.ts";

const SHOWN_MS = 10_000;

/** The house's announcements in turn. The clock chooses, so that neighbouring screens change together. */
export function Announcement(): JSX.Element | null {
  const announcements = useHouse().value?.announcements ?? [];
  const text = announcements[Math.floor(useClock(1000) / SHOWN_MS) % announcements.length];
  if (!text) return null;
  // They all lie in one cell, so that nothing around them moves when a longer one comes.
  return (
    <div class="announcements">
      {[...new Set(announcements)].map((own) => (
        <p key={own} dir="auto" aria-hidden={own !== text}>
          {own}
        </p>
      ))}
    </div>
  );
}
