import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RunningScore } from "../app/running-score.tsx";
import { joined } from "../app/words.ts";
import type { Box, Layout } from "./bracket-layout.ts";
import type { Running } from "./running.ts";

// In ems, so that a bracket is scaled by its font size alone.
const BOX = { width: 10, height: 4.3 };
const GAP = { across: 1.2, down: 0.5 };
const [ACROSS, DOWN] = [BOX.width + GAP.across, BOX.height + GAP.down];

export const sizeOf = ({ columns, rows }: Layout): { width: number; height: number } => ({
  width: columns * ACROSS - GAP.across,
  height: rows * DOWN - GAP.down,
});

interface Props {
  readonly label: string;
  readonly layout: Layout;
  /** By the match's number. */
  readonly lanes: ReadonlyMap<number, string>;
  readonly running: ReadonlyMap<number, Running>;
  readonly showsGamesWon: boolean;
  readonly isSought?: (name: string) => boolean;
}

export function Bracket({ label, layout, lanes, running, showsGamesWon, isSought }: Props): JSX.Element {
  const { width, height } = sizeOf(layout);
  const frame = useRef<HTMLElement>(null);
  const current = layout.boxes.find(({ match }) => match.status !== "decided")?.column ?? layout.columns - 1;
  // A phone shows two rounds at a time, so it starts at the one being bowled.
  useLayoutEffect(() => {
    const element = frame.current;
    if (element) element.scrollLeft = (current * ACROSS * element.scrollWidth) / width;
  }, [current, width]);

  function runningOf(id: number | null, match: number): Running | undefined {
    const own = id === null ? undefined : running.get(id);
    return own?.match === match ? { ...own, pins: own.pins + own.handicap } : undefined;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={frame} class="bracket" aria-label={label} tabIndex={0} style={{ "--ems": width }}>
      <div style={{ width: `${width}em`, height: `${height}em` }}>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path d={layout.boxes.flatMap((box) => box.feeders.map((feeder) => lineBetween(feeder, box))).join(" ")} />
        </svg>
        {layout.boxes.map(({ match, column, row }) => (
          <div
            key={match.match}
            class="match"
            title={match.why}
            data-status={match.status}
            style={{
              left: `${column * ACROSS}em`,
              top: `${row * DOWN}em`,
              width: `${BOX.width}em`,
              height: `${BOX.height}em`,
            }}
          >
            <small class="name">
              {joined(
                `${match.match}. ${match.title}`,
                match.status === "roll-off" ? "Roll-off" : match.status === "bowling" && lanes.get(match.match),
              )}
            </small>
            {match.sides.map(({ id, entry, seed, total, won, games }, side) => (
              <p
                key={side}
                data-outcome={match.winner === null ? undefined : match.winner === id ? "won" : "lost"}
                data-sought={(id !== null && isSought?.(entry)) || undefined}
              >
                <i>{seed}</i>
                <span class={id === null ? "name muted" : "name"}>{entry}</span>
                {match.winner !== null && match.winner === id && <span class="spoken">won with</span>}
                {games.some((game) => game !== null) && <b>{showsGamesWon ? won : total}</b>}
                <RunningScore score={runningOf(id, match.match)} />
              </p>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

function lineBetween(from: Box, to: Box): string {
  const middleOf = ({ row }: Box): number => row * DOWN + BOX.height / 2;
  const arrival = to.column * ACROSS;
  return `M${from.column * ACROSS + BOX.width} ${middleOf(from)}H${arrival - GAP.across / 2}V${middleOf(to)}H${arrival}`;
}
