import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { counted } from "../app/words.ts";
import { upOn } from "../sheet/games.ts";
import { Sheet } from "../sheet/sheet.tsx";
import { marksOf, spokenMark } from "../sheet/speech.ts";
import type { Outbox } from "./outbox.ts";

interface Props {
  readonly outbox: Outbox;
  readonly lane: number;
  /** The lane's game as the server has it. */
  readonly game: Game | null | undefined;
}

/** Asks the scorer what to do with balls that the server would not take. */
export function Question({ outbox, lane, game }: Props): JSX.Element {
  const { balls, predicted } = outbox;
  const up = game && upOn(game, lane);
  const said = (predicted?.players ?? []).flatMap((player) => {
    const own = balls.filter(({ playerId }) => playerId === player.id).length;
    return own === 0 ? [] : `${player.name}: ${marksOf(player).slice(-own).map(spokenMark).join(", ")}`;
  });
  const them = balls.length === 1 ? "it" : "them";
  return (
    <Dialog title={`${counted(balls.length, "ball")} not entered`}>
      <p>
        <b>{said.join("; ")}.</b> {outbox.question} {game && "This is the sheet now."}
      </p>
      {game && <Sheet game={game} />}
      {game && up && <Form submit={`Enter ${them} now, from ${up.name}'s turn`} onSubmit={() => outbox.resend(game)} />}
      <button type="button" onClick={() => outbox.discard()}>
        Discard {them}
      </button>
    </Dialog>
  );
}
