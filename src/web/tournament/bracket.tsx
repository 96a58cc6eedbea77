import "./bracket.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lanesOfMatches } from "../../reports/tournament-day.ts";
import type { MatchResult } from "../../tournament/results.ts";
import { RunningScore } from "../app/running-score.tsx";
import { joined } from "../app/words.ts";
import type { Box, Layout } from "./bracket-layout.ts";
import { type Boxes, boxesFor, SMALLER } from "./bracket-names.ts";
import type { EventStandings, Shown, StageStandings } from "./queries.ts";
import { type Running, runningIn } from "./running.ts";

// In ems, so that a bracket is scaled by its font size alone.
const GAP = { across: 1.2, down: 0.5 };

export const sizeOf = ({ columns, rows }: Layout, boxes: Boxes): { width: number; height: number } => ({
  width: columns * (boxes.width + GAP.across) - GAP.across,
  height: rows * (boxes.height + GAP.down) - GAP.down,
});

/** What every tree of a stage is drawn with. */
export interface Drawing {
  readonly boxes: Boxes;
  /** By the match's number. */
  readonly lanes: ReadonlyMap<number, string>;
  readonly running: ReadonlyMap<number, Running>;
  readonly rollOffs: StageStandings["rollOffs"];
  readonly showsGamesWon: boolean;
}

export function drawingOf(shown: Shown, event: EventStandings, number: number): Drawing {
  const setup = shown.tournament.events.find(({ id }) => id === event.id);
  const stage = event.stages[number - 1];
  const field = new Set(stage?.standings.map(({ id }) => id));
  return {
    boxes: boxesFor(setup?.entries.filter(({ id }) => field.has(id)) ?? []),
    lanes: lanesOfMatches(shown, event.id, number),
    running: runningIn(shown, event.id, number),
    rollOffs: stage?.rollOffs ?? [],
    showsGamesWon: setup?.rules.stages[number - 1]?.bestOf === true,
  };
}

interface Props extends Drawing {
  readonly label: string;
  readonly layout: Layout;
  readonly isSought?: (name: string) => boolean;
}

export function Bracket({ label, layout, isSought, ...drawing }: Props): JSX.Element {
  const { boxes, running, showsGamesWon } = drawing;
  const { width, height } = sizeOf(layout, boxes);
  const [across, down] = [boxes.width + GAP.across, boxes.height + GAP.down];
  const frame = useRef<HTMLElement>(null);
  const current = layout.boxes.find(({ match }) => match.status !== "decided")?.column ?? layout.columns - 1;
  // A phone shows a round or two at a time, so it starts at the one being bowled.
  useLayoutEffect(() => {
    const element = frame.current;
    if (element) element.scrollLeft = (current * across * element.scrollWidth) / width;
  }, [current, across, width]);

  function runningOf(id: number | null, match: number): Running | undefined {
    const own = id === null ? undefined : running.get(id);
    return own?.match === match ? { ...own, pins: own.pins + own.handicap } : undefined;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={frame} class="bracket" aria-label={label} tabIndex={0} style={{ "--ems": width }}>
      <div style={{ width: `${width}em`, height: `${height}em` }}>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path
            d={layout.boxes.flatMap((box) => box.feeders.map((feeder) => lineBetween(feeder, box, boxes))).join(" ")}
          />
        </svg>
        {layout.boxes.map(({ match, column, row }) => (
          <div
            key={match.match}
            class="match"
            title={match.why}
            data-status={match.status}
            style={{
              left: `${column * across}em`,
              top: `${row * down}em`,
              width: `${boxes.width}em`,
              height: `${boxes.height}em`,
            }}
          >
            <small class="name">{joined(`${match.match}. ${match.title}`, noteOn(match, drawing))}</small>
            {match.sides.map(({ id, entry, seed, total, won, games }, side) => (
              <p
                key={side}
                data-outcome={match.winner === null ? undefined : match.winner === id ? "won" : "lost"}
                data-sought={(id !== null && isSought?.(entry)) || undefined}
              >
                <i>{seed}</i>
                <span class={id === null ? "names muted" : "names"}>
                  {((id && boxes.names.get(id)) || [{ text: entry, isSmall: true }]).map(({ text, isSmall }) => (
                    <span
                      key={text}
                      class="name"
                      title={text}
                      style={isSmall ? { fontSize: `${SMALLER}em` } : undefined}
                    >
                      {text}
                    </span>
                  ))}
                </span>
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

/** Why a match was won without a ball, how its last roll-off went, or where it is being bowled. */
function noteOn({ match, status, sides }: MatchResult, { lanes, rollOffs }: Drawing): string | undefined {
  if (status === "roll-off") return "Roll-off";
  if (status === "bowling") return lanes.get(match);
  const scores = rollOffs.findLast((own) => own.match === match && own.scores.length > 0)?.scores;
  if (scores) return `Roll-off ${sides.map(({ id }) => scores.find(({ entry }) => entry === id)?.score).join("–")}`;
  return status === "decided" && sides.some(({ scratch }) => scratch === 0) ? "Walkover" : undefined;
}

function lineBetween(from: Box, to: Box, { width, height }: Boxes): string {
  const middleOf = ({ row }: Box): number => row * (height + GAP.down) + height / 2;
  const leftOf = ({ column }: Box): number => column * (width + GAP.across);
  return `M${leftOf(from) + width} ${middleOf(from)}H${leftOf(to) - GAP.across / 2}V${middleOf(to)}H${leftOf(to)}`;
}
