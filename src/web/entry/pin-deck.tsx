import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bowl, type Game, leaveName, scoreSheet } from "../../bowling/index.ts";
import type { NewBall } from "../../protocol/index.ts";
import { deckOf } from "../sheet/pins.tsx";
import { spokenMark } from "../sheet/speech.ts";

interface Props {
  readonly game: Game;
  /** What the lane made of the ball. The deck starts with its pins, and enters it as it is until one is tapped. */
  readonly reading?: NewBall | undefined;
  onBall(ball: NewBall): void;
}

/** The scorer taps the pins that are still standing, and the count follows. */
export function PinDeck({ game, reading, onBall }: Props): JSX.Element {
  const [tapped, setStanding] = useState<readonly number[]>();
  const standing = tapped ?? reading?.standing ?? [];
  const ball = (!tapped && reading) || { standing };
  const { next } = scoreSheet(game);
  const { pins, width, height } = deckOf(game.rules);
  const mark = next && markFor(game, next.frame, ball);
  const name = pins.length === 10 && leaveName(standing);
  const toggle = (pin: number): void =>
    setStanding(standing.includes(pin) ? standing.filter((other) => other !== pin) : [...standing, pin]);
  return (
    <>
      <p class="muted" aria-hidden="true">
        Tap the pins left standing.
      </p>
      <fieldset
        class="deck"
        data-rules={game.rules}
        style={{ "--rows": height }}
        aria-label="Tap the pins left standing"
      >
        {pins.map(({ number, label, x, y }) => (
          <button
            key={number}
            type="button"
            style={{ left: `${(100 * (x + 1)) / width}%`, top: `${(100 * (y + 0.5)) / height}%` }}
            aria-label={`Pin ${number} standing`}
            aria-pressed={standing.includes(number)}
            disabled={!next || next.standing?.includes(number) === false}
            onClick={() => toggle(number)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        class="primary"
        data-ball={mark ? spokenMark(mark) : undefined}
        disabled={!mark}
        onClick={() => onBall(ball)}
      >
        {mark
          ? `${ball === reading ? "Accept" : "Enter"} ${spokenMark(mark)}${name ? ` (${name})` : ""}`
          : "Not possible"}
      </button>
    </>
  );
}

function markFor(game: Game, frame: number, ball: NewBall): string | undefined {
  try {
    return scoreSheet(bowl(game, ball)).frames[frame - 1]?.marks.at(-1);
  } catch {
    return undefined;
  }
}
