import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import { spokenChange } from "./speech.ts";

/** Calls `changed` whenever another version of the game is shown. */
export function useGameChange(game: Game, changed: (before: Game, after: Game) => void): void {
  const shown = useRef(game);
  useEffect(() => {
    if (shown.current.etag !== game.etag) changed(shown.current, game);
    shown.current = game;
  }, [game]);
}

/** Tells a screen reader of each ball. */
export function Announcer({ game }: { readonly game: Game }): JSX.Element {
  const [words, setWords] = useState("");
  useGameChange(game, (before, after) => setWords(spokenChange(before, after)));
  return (
    <p class="spoken" role="status">
      {words}
    </p>
  );
}
