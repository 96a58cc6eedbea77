import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bowl, type Game, leaveName, scoreSheet } from "../../bowling/index.ts";
import type { NewBall } from "../../protocol/index.ts";
import { deckOf } from "../sheet/pins.tsx";
import { spokenMark } from "../sheet/speech.ts";

/** The scorer taps the pins that are still standing, and the count follows. */
export function PinDeck({ game, onBall }: { readonly game: Game; onBall(ball: NewBall): void }): JSX.Element {
  const [standing, setStanding] = useState<readonly number[]>([]);
  const { next } = scoreSheet(game);
  const { pins, width, height } = deckOf(game.rules);
  const mark = next && markFor(game, next.frame, standing);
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
        onClick={() => onBall({ standing })}
      >
        {mark ? `Enter ${spokenMark(mark)}${name ? ` (${name})` : ""}` : "Not possible"}
      </button>
    </>
  );
}

function markFor(game: Game, frame: number, standing: readonly number[]): string | undefined {
  try {
    return scoreSheet(bowl(game, { standing })).frames[frame - 1]?.marks.at(-1);
  } catch {
    return undefined;
  }
}
