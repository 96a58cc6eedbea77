import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { allLanes } from "../../bowling/pairs.ts";
import type { Diary } from "../../protocol/schemas/bookings.ts";
import { HOUR_MS, MINUTE_MS } from "../../protocol/time.ts";
import { joined } from "../app/words.ts";
import { timeOf } from "../desk/words.ts";

/** A tap books from the half hour that it falls in. */
const STEP_MS = 30 * MINUTE_MS;
/** Where a day that is not today is first shown from, unless something is earlier. */
const MORNING_MS = 10 * HOUR_MS;

type Span = Diary["spans"][number];

interface Props {
  readonly diary: Diary;
  readonly laneCount: number;
  readonly outOfOrder: readonly number[];
  onBook(lane: number, moment: number): void;
  onChoose(bookingId: number): void;
}

/** A row for each lane, along which the day runs. It has 23 or 25 hours when the clocks are changed. */
export function DayGrid({ diary, laneCount, outOfOrder, onBook, onChoose }: Props): JSX.Element {
  const from = Date.parse(diary.from);
  const length = Date.parse(diary.until) - from;
  const now = Date.parse(diary.now);
  const isToday = now >= from && now < from + length;
  const shareAt = (moment: number): number => Math.min(Math.max((moment - from) / length, 0), 1);
  const hours = Array.from({ length: Math.ceil(length / HOUR_MS) }, (_, hour) => from + hour * HOUR_MS);

  const frame = useRef<HTMLElement>(null);
  const starts = diary.bookings.map(({ start }) => Date.parse(start));
  const firstShown = isToday ? now - HOUR_MS : Math.min(from + MORNING_MS, ...starts);
  useLayoutEffect(() => {
    const track = frame.current?.querySelector(".track");
    frame.current?.scrollTo((track?.clientWidth ?? 0) * shareAt(firstShown), 0);
  }, [diary.date]);

  function book(lane: number, { detail, offsetX, currentTarget }: MouseEvent): void {
    const isByKeyboard = detail === 0;
    const tapped = (offsetX / (currentTarget as Element).clientWidth) * length;
    const sinceMidnight = isByKeyboard ? Math.max(now + STEP_MS - from, MORNING_MS) : tapped;
    onBook(lane, from + Math.floor(sinceMidnight / STEP_MS) * STEP_MS);
  }

  return (
    <section
      ref={frame}
      class="day-grid"
      aria-label="Lanes by time"
      style={{ "--hours": length / HOUR_MS, "--past": shareAt(now) }}
    >
      <div class="hours" aria-hidden="true">
        <b>Lane</b>
        <div class="track">
          {hours.map((hour) => (
            <span key={hour}>{timeOf(new Date(hour).toISOString())}</span>
          ))}
        </div>
      </div>
      {allLanes(laneCount).map((lane) => (
        <div key={lane}>
          <b data-out-of-order={outOfOrder.includes(lane) || undefined}>{lane}</b>
          <div class="track" data-today={isToday || undefined}>
            <button type="button" class="free" aria-label={`Book lane ${lane}`} onClick={(tap) => book(lane, tap)} />
            {diary.spans
              .filter((span) => span.lane === lane)
              .map((span) => (
                <Block
                  key={`${span.from} ${span.name}`}
                  span={span}
                  isOutOfOrder={outOfOrder.includes(lane)}
                  shareAt={shareAt}
                  onChoose={onChoose}
                />
              ))}
          </div>
        </div>
      ))}
    </section>
  );
}

function kindOf({ hold, bookingId }: Span): string {
  if (!hold) return "playing";
  return bookingId === null ? "competition" : "booking";
}

function hoursOf({ from, until, end }: Span): string {
  if (end === "whole-day") return "all day";
  return `${timeOf(from)} to ${end === "estimated" ? "about " : ""}${timeOf(until)}`;
}

interface BlockProps extends Pick<Props, "onChoose"> {
  readonly span: Span;
  readonly isOutOfOrder: boolean;
  shareAt(moment: number): number;
}

function Block({ span, isOutOfOrder, shareAt, onChoose }: BlockProps): JSX.Element {
  const { lane, name, bookingId, clashes } = span;
  const trouble = (clashes && "Clash") || (isOutOfOrder && "Out of order");
  const shown = trouble ? `${trouble}: ${name}` : name;
  const words = joined(shown, `lane ${lane}`, hoursOf(span));
  const looks = {
    class: "block",
    title: words,
    "data-kind": kindOf(span),
    "data-in-trouble": trouble ? true : undefined,
    "data-clashes": clashes || undefined,
    style: { "--from": shareAt(Date.parse(span.from)), "--until": shareAt(Date.parse(span.until)) },
  };
  const label = <span>{shown}</span>;
  if (bookingId === null) return <div {...looks}>{label}</div>;
  return (
    <button type="button" aria-label={words} onClick={() => onChoose(bookingId)} {...looks}>
      {label}
    </button>
  );
}
