import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, NewBall } from "../../protocol/index.ts";
import { gameOf } from "../../protocol/prediction.ts";
import type { Question, SightingAnswer } from "../../protocol/schemas/lane/sightings.ts";
import { hasCode } from "../app/errors.ts";
import { counted } from "../app/words.ts";
import { acceptGame } from "../data/live.ts";
import { BallEntry } from "../entry/ball-entry.tsx";
import { upOn } from "../sheet/games.ts";
import { askToGoAhead, Dialog } from "../ui/dialog.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import { adviceOn, deckInWords, whyAsked } from "./words.ts";

interface Props {
  readonly lane: number;
  readonly game: Game;
  readonly question: Question;
  onPutOff(): void;
}

/** Shows what the lane saw of a ball, to be accepted, mended or dropped. */
export function QuestionDialog({ lane, game, question, onPutOff }: Props): JSX.Element {
  const { id, reason, turn, ball, standing, picture, behind } = question;
  const action = useMutation(JSON.stringify([id, turn]));
  const up = upOn(game, lane);
  const mayBeEntered = reason === "changed";
  const entered = mayBeEntered ? behind.filter((later) => later.mayBeEntered) : [];
  const body = useRef<HTMLDivElement>(null);
  useAcceptOnEnter(body, !mayBeEntered);

  function send(answer: SightingAnswer): void {
    action.run(async (api) => {
      try {
        acceptGame(await api.sightings.answer(lane, id, answer));
      } catch (error) {
        // Another console has answered, and this one is about to hear of it.
        if (!hasCode(error, "question-closed")) throw error;
      }
    });
  }
  function enter(said: NewBall): void {
    if (turn) send(said === ball ? { answer: "accept", turn } : { answer: "mend", ball: said, turn });
  }
  async function dropAll(): Promise<void> {
    const decks = [question, ...entered].map(({ standing }) => deckInWords(standing)).join("; ");
    if (await askToGoAhead(`None of these will be scored: ${decks}.`, "They are on the sheet"))
      send({ answer: "already-entered", through: entered.at(-1)?.id });
  }

  return (
    <Dialog
      title={turn && up ? `${up.name}, frame ${turn.frame}, ball ${turn.ball}` : "Whose ball?"}
      class="asking"
      onClose={onPutOff}
    >
      <div class="question" ref={body} aria-busy={action.busy}>
        <div class="seen">
          <p role="status">
            <b>{whyAsked(question)}</b> {standing && !ball?.standing && `It saw ${deckInWords(standing)}.`}{" "}
            {adviceOn(question)}
            {behind.length > 0 && (
              <span class="muted"> Waiting behind this one: {counted(behind.length, "ball")}.</span>
            )}
          </p>
          <Refusal error={action.error} />
          {picture && <img src={picture} alt="The pins after this ball" />}
          <div class="entry-options">
            {mayBeEntered && (
              <button type="button" onClick={() => send({ answer: "already-entered" })}>
                Already entered
              </button>
            )}
            <button type="button" onClick={() => send({ answer: "no-ball" })}>
              No ball
            </button>
          </div>
          {entered.length > 0 && (
            <button type="button" onClick={dropAll}>
              This and the next {entered.length > 1 && entered.length} are already entered
            </button>
          )}
        </div>
        {turn && up && (
          <BallEntry game={gameOf(game.rules, up.player)} line={up.player.id} reading={ball} onBall={enter} />
        )}
      </div>
    </Dialog>
  );
}

/** Enter presses the deck's button, unless Tab has led to another. Out of habit, it must never score a ball twice. */
function useAcceptOnEnter(body: { readonly current: HTMLElement | null }, isOffered: boolean): void {
  useLayoutEffect(() => {
    const dialog = body.current?.closest("dialog");
    function accept(event: KeyboardEvent): void {
      if (event.key !== "Enter" || event.repeat || (event.target as Element).matches("button")) return;
      event.preventDefault();
      if (isOffered) dialog?.querySelector<HTMLElement>(".entry .primary")?.click();
    }
    dialog?.addEventListener("keydown", accept);
    return () => dialog?.removeEventListener("keydown", accept);
  }, [isOffered]);
}
