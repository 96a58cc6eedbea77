import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import { Refusal } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { useAction } from "../app/use-action.ts";
import { counted } from "../app/words.ts";
import { acceptGame } from "../data/live.ts";
import { BallEntry } from "../entry/ball-entry.tsx";
import { Correction, type Picked } from "../entry/correction.tsx";
import { Lineup } from "../entry/lineup.tsx";
import { useSingleTap } from "../entry/use-single-tap.ts";
import { Announcer } from "../sheet/announcer.tsx";
import { gameOf, resultOf, upOn } from "../sheet/games.ts";
import { Sheet } from "../sheet/sheet.tsx";
import { TeamTotals } from "../sheet/team-totals.tsx";
import type { Outbox } from "./outbox.ts";
import { Waiting } from "./waiting.tsx";

interface Props {
  readonly lane: number;
  /** The game as the server has it. */
  readonly latest: Game;
  readonly outbox: Outbox;
  readonly allowed: boolean;
  onNewLineup(): void;
}

/** The sheet, and beside or under it the controls that fill it in. */
export function Scoring({ lane, latest, outbox, allowed, onNewLineup }: Props): JSX.Element {
  const [dialog, setDialog] = useState<Picked | "lineup">();
  const action = useAction();
  const tap = useSingleTap();
  const game = outbox.predicted ?? latest;
  const up = upOn(game, lane);
  const isLastOfMatch = game.match !== null && game.match.number === game.match.of;
  const waiting = new Map<number, number>();
  for (const { playerId } of outbox.delayed ? outbox.balls : [])
    waiting.set(playerId, (waiting.get(playerId) ?? 0) + 1);

  useEffect(() => {
    document
      .querySelectorAll(".scoring .line")
      [game.players.findIndex(({ id }) => id === up?.player.id)]?.scrollIntoView({ block: "nearest" });
  }, [up?.player.id]);

  const undo = (): unknown =>
    outbox.balls.length > 0 ? outbox.takeBack() : api().lanes.undo(lane, { ifMatch: game.etag }).then(acceptGame);
  const next = (): unknown => api().lanes.next(lane, { ifMatch: game.etag });

  return (
    <div class="scoring">
      <div class="stack">
        <TeamTotals game={game} />
        <Sheet
          game={game}
          waiting={waiting}
          onPick={allowed ? (player, frame) => setDialog({ player, frame }) : undefined}
        />
      </div>
      <Announcer game={latest} />
      {allowed && (
        <section class="controls card" aria-label="Enter the next ball">
          <h2 class="up">
            <span class="name">{up?.name ?? resultOf(game)}</span>
            {up?.player.next && <small>{`Frame ${up.player.next.frame}, ball ${up.player.next.ball}`}</small>}
          </h2>
          {outbox.delayed && outbox.balls.length > 0 && (
            <p class="banner demo" role="status">
              {counted(outbox.balls.length, "ball")} waiting to be sent
            </p>
          )}
          {up && <BallEntry game={gameOf(game.rules, up.player)} onBall={(ball) => outbox.add(latest, ball)} />}
          <Waiting game={latest} />
          {game.status !== "playing" && (
            <div class="entry-options">
              {!isLastOfMatch && (
                <button type="button" class="primary" onClick={() => action.run(next)}>
                  Next game
                </button>
              )}
              <button type="button" onClick={onNewLineup}>
                New lineup
              </button>
            </div>
          )}
          <Refusal error={action.error} />
          <div class="entry-options">
            <button type="button" onClick={() => tap("undo", () => action.run(undo))}>
              Undo
            </button>
            <button type="button" onClick={() => setDialog("lineup")}>
              Lineup
            </button>
          </div>
        </section>
      )}
      {dialog === "lineup" && <Lineup game={latest} onClose={() => setDialog(undefined)} />}
      {typeof dialog === "object" && <Correction game={latest} {...dialog} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
