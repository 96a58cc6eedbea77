import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";
import { api } from "../app/session.ts";
import { useLaneUse } from "../data/lane-use.ts";
import { acceptGame } from "../data/live.ts";
import { isForPoints } from "../sheet/games.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import type { Mutation } from "../ui/mutation.ts";
import { useWaysOn } from "./ways-on.ts";

interface Props {
  readonly lane: number;
  readonly game: Game;
  /** False while balls of this game wait to be sent. */
  readonly isSent: boolean;
  readonly action: Mutation;
  onNewLineup(): void;
}

/** The ways on from a game that is over. Before the next, it asks about each bowler who was skipped. */
export function GameOver({ lane, game, isSent, action, onNewLineup }: Props): JSX.Element {
  /** While asking, the skipped players who are known to stay. */
  const [staying, setStaying] = useState<readonly number[]>();
  // After the last game of a tournament's match, the next match may come.
  const series = game.order === "squad" || isForPoints(game) ? game.competition : null;
  const isLastOfMatch = series !== null && series.number === series.of;
  const { mayGoOn, mayEnterLineup } = useWaysOn(lane, game);
  const isOutOfOrder = Boolean(useLaneUse(lane)?.outOfOrder);
  const hasNext = !isLastOfMatch && mayGoOn;
  const inDoubt = ({ players }: Game, known: readonly number[]): Player | undefined =>
    players.find(({ id, skipped, left, blind }) => skipped && !left && !blind && !known.includes(id));
  const asked = staying && inDoubt(game, staying);

  async function goOn(now: Game, known: readonly number[]): Promise<void> {
    acceptGame(now);
    if (inDoubt(now, known)) return setStaying(known);
    setStaying(undefined);
    action.run(() => api().lanes.next(lane, { ifMatch: now.etag }));
  }

  return (
    <div class="entry-options">
      {hasNext && (
        <button type="button" class="primary" disabled={!isSent} onClick={() => goOn(game, [])}>
          Next game
        </button>
      )}
      {mayEnterLineup && (
        <button type="button" disabled={!isSent} onClick={onNewLineup}>
          New lineup
        </button>
      )}
      {!hasNext && !mayEnterLineup && !isOutOfOrder && (
        <p>That was the last game. To bowl more, please ask at the desk.</p>
      )}
      {asked && (
        <Dialog key={asked.id} title={`${asked.name} was skipped`} onClose={() => setStaying(undefined)}>
          <Form submit={`${asked.name} bowls the next game`} onSubmit={() => goOn(game, [...staying, asked.id])} />
          <Form
            submit={`${asked.name} has left`}
            onSubmit={async ({ games }) => goOn(await games.leave(game.id, asked.id), staying)}
          />
        </Dialog>
      )}
    </div>
  );
}
