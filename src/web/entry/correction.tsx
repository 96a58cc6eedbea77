import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { scoreSheet } from "../../bowling/index.ts";
import { FRAMES } from "../../bowling/rules.ts";
import type { Client, Game, NewBall, Player } from "../../protocol/index.ts";
import { gameOf } from "../../protocol/prediction.ts";
import { acceptGame } from "../data/live.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { BallEntry } from "./ball-entry.tsx";
import { bowlAgain } from "./kept-pins.ts";
import { Steady } from "./steady.tsx";

export interface Picked {
  readonly player: Player;
  readonly frame: number;
}

interface Props extends Picked {
  readonly game: Game;
  /** Takes the frame, which is otherwise sent straight to the server. */
  readonly onSave?: (balls: readonly NewBall[]) => void;
  onClose(): void;
}

/** Bowls one frame again, and saves it in place of the old one. */
export function Correction({ game, player, frame, onSave, onClose }: Props): JSX.Element {
  const start = gameOf(game.rules, player, frame);
  const [draft, setDraft] = useState(start);
  const { frames, next } = scoreSheet(draft);
  const { balls = [], marks = [] } = frames[frame - 1] ?? {};
  const isOpen = next?.frame === frame;
  const was = (player: Player | undefined): string | undefined => player?.frames[frame - 1]?.marks.join(" ");

  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // With no field in it, the form would not hear Enter. A button that was reached by Tab keeps its own.
    function saveOnEnter(event: KeyboardEvent): void {
      if (event.key !== "Enter" || event.repeat || (event.target as Element).matches("button")) return;
      event.preventDefault();
      shown.current?.closest("form")?.querySelector<HTMLElement>("[type=submit]")?.click();
    }
    addEventListener("keydown", saveOnEnter);
    return () => removeEventListener("keydown", saveOnEnter);
  }, []);

  async function save(api: Client): Promise<void> {
    if (balls.length === 0) throw new Error("Enter the frame's balls first.");
    // Only the frame that is being bowled may stay unfinished. Any other would reopen a game, or hold up a finished line.
    if (isOpen && player.next?.frame !== frame)
      throw new Error(
        frame === FRAMES && balls.length === 2 ? "Enter the fill ball too." : "Enter the rest of the frame.",
      );
    // Balls elsewhere on the sheet may come while the dialog is open. Only this frame must be as the scorer saw it.
    const now = game.players.find(({ id }) => id === player.id);
    if (was(now) !== was(player))
      throw new Error(`Meanwhile this frame has become ${was(now) || "empty"}. Close this and look again.`);
    if (onSave) onSave(balls);
    else acceptGame(await api.games.correct(game.id, player.id, frame, [...balls], { ifMatch: game.etag }));
    onClose();
  }

  return (
    <Dialog title={`${player.name}, frame ${frame}`} onClose={onClose}>
      <Form submit="Save the frame" onSubmit={save}>
        <p class="muted">It reads {was(player)}. Enter it again from its first ball.</p>
        <div class="corrected" ref={shown}>
          <output aria-label="The new frame">{marks.join("  ")}</output>
          <button type="button" disabled={balls.length === 0} onClick={() => setDraft(start)}>
            Start again
          </button>
        </div>
        <Steady holds={!isOpen}>
          {isOpen && (
            <BallEntry
              game={draft}
              line={player.id}
              onBall={(ball) => setDraft(bowlAgain(draft, ball, player.frames[frame - 1]?.balls[balls.length]))}
            />
          )}
        </Steady>
      </Form>
    </Dialog>
  );
}
