import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { Sheet } from "../sheet/sheet.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { ballFor, ballsIn, type Change, type Held, isEntered, withChange } from "./changes.ts";
import type { Outbox } from "./outbox.ts";

interface Props {
  readonly outbox: Outbox;
  readonly game: Game;
  readonly held: Held;
}

/** Asks about the changes that do not fit the sheet, once all that do have been sent. */
export function Question({ outbox }: Pick<Props, "outbox">): JSX.Element | null {
  const { sorted } = outbox;
  const held = sorted?.held[0];
  if (!held || sorted.fitting.length > 0) return null;
  const Answers = { entered: Entered, differs: Differs, refused: Refused }[held.why];
  return (
    <Dialog key={held.change.id} title={held.why === "entered" ? "Already on the sheet" : "Not entered yet"}>
      <Answers outbox={outbox} game={sorted.game} held={held} />
      <Sheet game={sorted.game} />
    </Dialog>
  );
}

function Entered({ outbox, game, held }: Props): JSX.Element {
  const doubles = outbox.changes.filter((change) => isEntered(game, change));
  return (
    <>
      <p>
        <b>{inWords(doubles)}.</b> Somebody else has entered the same meanwhile.
      </p>
      <Form submit="Count once" onSubmit={() => outbox.decide(without(outbox, doubles))} />
      <AsNextBalls outbox={outbox} game={game} held={held} />
    </>
  );
}

function Differs({ outbox, game, held }: Props): JSX.Element {
  const { playerId, name, frame } = held.change;
  const inFrame = outbox.changes.filter((change) => change.playerId === playerId && change.frame === frame);
  const theirs = ballsIn(game, playerId, frame);

  function overrule(): void {
    const { after } = inFrame[inFrame.length - 1] as Change;
    const correction = { id: newIdempotencyKey(), playerId, name, frame, before: theirs, after };
    // It throws if the frame is unfinished here, and the sheet has gone past it.
    withChange(game, correction);
    outbox.decide([correction, ...without(outbox, inFrame)]);
  }
  return (
    <>
      <p>
        <b>{inWords(inFrame)}.</b> Meanwhile the sheet has {counts(theirs)} there.
      </p>
      <Form submit="Keep the sheet's" onSubmit={() => outbox.decide(without(outbox, inFrame))} />
      <Form submit="Use this console's" onSubmit={overrule} />
      <AsNextBalls outbox={outbox} game={game} held={held} />
    </>
  );
}

function Refused({ outbox, game, held }: Props): JSX.Element {
  const own = outbox.changes.filter(({ playerId }) => playerId === held.change.playerId);
  const renewed = ({ refusal: _refusal, ...change }: Change): Change => ({ ...change, id: newIdempotencyKey() });
  return (
    <>
      <p>
        <b>{inWords(own)}.</b> {held.change.refusal}
      </p>
      <Form submit="Try again" onSubmit={() => outbox.retry(outbox.changes.map(renewed))} />
      <AsNextBalls outbox={outbox} game={game} held={held} />
      <Form submit="Discard" danger onSubmit={() => outbox.decide(without(outbox, own))} />
    </>
  );
}

/** For balls that were bowled after those which the sheet has, and are not another report of them. */
function AsNextBalls({ outbox, game, held }: Props): JSX.Element | null {
  const { playerId, name, ball } = held.change;
  const own = outbox.changes.filter((change) => change.playerId === playerId);
  const canBowl = game.players.some(({ id, next }) => id === playerId && next);
  if (!ball || !canBowl || own.some((change) => !change.ball || change.refusal)) return null;

  function enter(): void {
    let shown = game;
    const again: Change[] = [];
    for (const later of own.flatMap(({ ball }) => ball ?? [])) {
      const change = ballFor(shown, playerId, later);
      shown = withChange(shown, change);
      again.push(change);
    }
    outbox.decide([...again, ...without(outbox, own)]);
  }
  return <Form submit={`Enter as ${name}'s next ${own.length === 1 ? "ball" : "balls"}`} onSubmit={enter} />;
}

const without = ({ changes }: Outbox, some: readonly Change[]): Change[] =>
  changes.filter((change) => !some.includes(change));

const counts = (balls: Change["after"]): string =>
  balls.map(({ pins, foul }) => (foul ? "foul" : pins)).join(" and ") || "nothing";

/** Each frame once, as the last of its changes leaves it. */
function inWords(changes: readonly Change[]): string {
  const frames = new Map<string, string>();
  for (const { playerId, name, frame, after } of changes)
    frames.set(`${playerId} ${frame}`, `${name}, frame ${frame}: ${counts(after)}`);
  return [...frames.values()].join("; ");
}
