import "./entry.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import type { NewBall } from "../../protocol/index.ts";
import { store, stored } from "../app/storage.ts";
import { spokenMark } from "../sheet/speech.ts";
import { Refusal } from "../ui/notice.tsx";
import { keysFor } from "./keys.ts";
import { PinDeck } from "./pin-deck.tsx";
import { SecondTap } from "./second-tap.tsx";

const PREFERS_PINS = "pinfall.pins";
/** How long the first digit of a five-pin count waits for the second. */
const SECOND_DIGIT_MS = 1500;

interface Props {
  /** The game of the player who is up. */
  readonly game: Game;
  /** Names their line, so that nothing half entered passes to another player. */
  readonly line: number;
  /** What the lane made of this ball, or null if it could make nothing of it. */
  readonly reading?: NewBall | null;
  onBall(ball: NewBall): void;
}

/** Enters one ball: on a keypad of the legal counts, on a pin deck, or from the keyboard. */
export function BallEntry({ game, line, reading, onBall }: Props): JSX.Element {
  // An empty deck is a strike, which must not be one tap away when the lane has seen nothing.
  const [onDeck, setOnDeck] = useState(Boolean(reading === undefined ? stored<boolean>(PREFERS_PINS) : reading));
  const [fouled, setFouled] = useState(false);
  const [refused, setRefused] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  const keys = keysFor(game);
  // A five-pin foul keeps its pins, so F only marks the ball that is entered next.
  const foulHasPins = disciplineOf(game.rules).foulPenalty !== null;
  const open = keys.some(({ pins }) => pins !== undefined);

  const turn = JSON.stringify([line, game.balls]);
  useLayoutEffect(() => {
    setFouled(false);
    setRefused(undefined);
  }, [turn]);

  function enter(ball: NewBall): void {
    onBall(fouled ? { ...ball, foul: true } : ball);
  }
  const foul = (): void => (foulHasPins ? setFouled(!fouled) : enter({ foul: true }));

  useTyping(root, turn, foulHasPins, (label) => {
    const { pins } = keys.find((key) => key.label === label) ?? {};
    if (label === "F" && open) foul();
    else if (pins !== undefined) enter({ pins });
    else setRefused(`${label} is not possible with this ball.`);
  });

  function choose(deck: boolean): void {
    if (reading === undefined) store(PREFERS_PINS, deck);
    setOnDeck(deck);
  }

  return (
    <div class="entry" ref={root} onClickCapture={({ detail }) => detail > 0 && dropFocus()}>
      <SecondTap keys={root} turn={turn} />
      {onDeck ? (
        <PinDeck key={turn} game={game} reading={reading ?? undefined} onBall={enter} />
      ) : (
        <div class="keypad" data-keys={keys.length}>
          {keys.map(({ label, pins }) => (
            <button
              key={label}
              type="button"
              data-key={label}
              data-ball={spokenMark(label)}
              aria-label={spokenMark(label)}
              disabled={pins === undefined}
              onClick={() => enter({ pins })}
            >
              {label.replace("-", "–")}
            </button>
          ))}
        </div>
      )}
      <Refusal error={refused} />
      <div class="entry-options">
        <button
          type="button"
          data-ball={foulHasPins ? undefined : "foul"}
          disabled={!open}
          aria-pressed={foulHasPins ? fouled : undefined}
          onClick={foul}
        >
          Foul
        </button>
        <button type="button" onClick={() => choose(!onDeck)}>
          {onDeck ? "Keypad" : "Pin deck"}
        </button>
      </div>
    </div>
  );
}

/** Many press Enter after a ball, and that must not press whatever was last clicked. */
function dropFocus(): void {
  if (document.activeElement?.matches("button, a, summary")) (document.activeElement as HTMLElement).blur();
}

/** Hears balls typed anywhere but in a field, unless a dialog lies over the entry. */
function useTyping(
  root: { readonly current: HTMLElement | null },
  turn: string,
  twoDigits: boolean,
  typed: (label: string) => void,
): void {
  /** When a 1 was typed that may begin a count of two digits. */
  const oneTypedAt = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    oneTypedAt.current = undefined;
  }, [turn]);
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const key = event.key.toUpperCase();
      const covered = document.querySelector("dialog[open]") !== root.current?.closest("dialog");
      const inField = (event.target as Element).matches("input, select, textarea");
      if (
        !/^[\dXF/*-]$/.test(key) ||
        covered ||
        inField ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        return;
      event.preventDefault();
      dropFocus();
      const followsOne = oneTypedAt.current !== undefined && event.timeStamp - oneTypedAt.current < SECOND_DIGIT_MS;
      const label = followsOne && /\d/.test(key) ? `1${key}` : key;
      oneTypedAt.current = twoDigits && label === "1" ? event.timeStamp : undefined;
      if (oneTypedAt.current === undefined) typed(label === "0" ? "-" : label === "*" || label === "15" ? "X" : label);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
