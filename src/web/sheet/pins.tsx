import "./pins.css";
import type { JSX } from "preact";
import type { Rules } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";

export interface Pin {
  readonly number: number;
  /** What is written on it: its number, or in five-pin its value. */
  readonly label: number;
  /** In half spacings from the left, and in rows from the back. */
  readonly x: number;
  readonly y: number;
}

export interface Deck {
  readonly pins: readonly Pin[];
  readonly width: number;
  readonly height: number;
}

/** The pins as the bowler sees them, the head pin nearest. */
export function deckOf(rules: Rules): Deck {
  const { values } = disciplineOf(rules).rack;
  if (values.length === 5)
    return {
      pins: values.map((label, x) => ({ number: x + 1, label, x: 1.5 * x, y: 2 - Math.abs(x - 2) })),
      width: 8,
      height: 3,
    };
  const spots = [3, 2, 1, 0].flatMap((y) => Array.from({ length: 4 - y }, (_, place) => ({ x: y + 2 * place, y })));
  return { pins: spots.map((spot, index) => ({ number: index + 1, label: index + 1, ...spot })), width: 8, height: 4 };
}

/** A picture of the pins that stand. Where only their count is known, it shows that. */
export function PinDiagram({
  rules,
  standing,
  count,
}: {
  readonly rules: Rules;
  readonly standing: readonly number[] | null;
  readonly count?: number;
}): JSX.Element {
  const { pins, width, height } = deckOf(rules);
  const label =
    standing?.length === pins.length
      ? "A full rack"
      : standing
        ? `Pins ${standing.join(", ")} standing`
        : `${count} standing`;
  return (
    <svg class="pin-diagram" viewBox={`0 0 ${width} ${1.75 * height + 0.25}`} role="img" aria-label={label}>
      {pins.map(({ number, x, y }) => (
        <circle
          key={number}
          cx={x + 1}
          cy={1.75 * y + 1}
          r={standing?.includes(number) ? 0.8 : 0.3}
          class={standing?.includes(number) ? "up" : undefined}
        />
      ))}
      {!standing && (
        <text x={width / 2} y={0.85 * height}>
          {count}
        </text>
      )}
    </svg>
  );
}
