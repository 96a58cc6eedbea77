import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game, NewBall } from "../../protocol/index.ts";
import { gameOf } from "../../protocol/prediction.ts";
import type { LaneScoring } from "../../protocol/schemas/lane/sightings.ts";
import { holdPage } from "../app/new-build.ts";
import { api } from "../app/session.ts";
import { counted } from "../app/words.ts";
import { acceptGame } from "../data/live.ts";
import { BallEntry } from "../entry/ball-entry.tsx";
import { Correction, type Picked } from "../entry/correction.tsx";
import { Steady } from "../entry/steady.tsx";
import { useForecasts } from "../forecast/use-forecasts.ts";
import { resultOf, upOn } from "../sheet/games.ts";
import { useLastSpeed } from "../sheet/last-speed.ts";
import { NARROW } from "../sheet/paper.tsx";
import { Sheet } from "../sheet/sheet.tsx";
import { TeamTotals } from "../sheet/team-totals.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import { ballFor, type Change, correctionFor } from "./changes.ts";
import { Lineup } from "./forms.ts";
import { GameOver } from "./game-over.tsx";
import type { Outbox } from "./outbox.ts";
import { LaneControls } from "./self-scoring.ts";
import { undoableOn } from "./undo.ts";
import { Waiting } from "./waiting.tsx";

const CANNOT_STORE =
  "This device's storage is full or blocked. Keep this page open until the server is back, or what is not saved will be lost.";

/** In pixels. A line with this much height puts its name above its frames, which can then be larger. */
const ROOM_FOR_TWO_ROWS = 105;

interface Props {
  readonly lane: number;
  /** With the balls that wait in it. */
  readonly game: Game;
  readonly live: boolean | undefined;
  readonly outbox: Outbox;
  readonly allowed: boolean;
  /** Undefined for a lane that has no driver. */
  readonly selfScoring: LaneScoring | undefined;
  onNewLineup(): void;
}

/** The sheet, and beside or under it the controls that fill it in. */
export function Scoring({ lane, game, live, outbox, allowed, selfScoring, onNewLineup }: Props): JSX.Element {
  const [dialog, setDialog] = useState<Picked | "lineup">();
  const { changes, delayed, unstored } = outbox;
  const action = useMutation(`${game.id} ${game.version} ${changes.length} ${live}`);
  const up = upOn(game, lane);
  const forecasts = useForecasts(game);
  const speed = useLastSpeed(game, lane);
  // On a lane that scores itself, a key that is pressed out of habit would enter the ball a second time.
  const [isByHand, setByHand] = useState(false);
  useLayoutEffect(() => setByHand(false), [game.id]);
  const hasKeys = isByHand || selfScoring?.driver?.status !== "working";
  const waiting = new Map<number, number>();
  for (const { playerId, ball } of delayed ? changes : [])
    if (ball) waiting.set(playerId, (waiting.get(playerId) ?? 0) + 1);

  useLayoutEffect(() => (unstored ? holdPage() : undefined), [unstored]);
  useEffect(() => {
    document
      .querySelectorAll(".scoring .line")
      [game.players.findIndex(({ id }) => id === up?.player.id)]?.scrollIntoView({ block: "nearest" });
  }, [up?.player.id]);

  const undoable = undoableOn(lane, game, outbox);
  // The note stays until the game moves on from its version, as it does when the lane scores a ball by itself.
  const [undone, setUndone] = useState<{ what: string | undefined; version: number }>();
  useLayoutEffect(() => setUndone(undefined), [game.id, dialog]);
  async function undo(): Promise<void> {
    if (outbox.last) {
      outbox.takeBack();
      return setUndone({ what: undoable, version: Infinity });
    }
    // The tag guards an undo. A key that was kept after a lost answer would swallow the next one.
    const after = await api().lanes.takeBack(lane, { ifMatch: game.etag });
    acceptGame(after);
    setUndone({ what: undoable, version: after.version });
  }
  const mend = ({ player, frame }: Picked, balls: readonly NewBall[]): void =>
    outbox.add(game, (shown) => correctionFor(shown, player, frame, balls));
  function bowl(ball: NewBall): void {
    setUndone(undefined);
    // Two keys can come before the screen is drawn again, so the outbox's game says who is up.
    const playerId = upOn(outbox.sorted?.game ?? game, lane)?.player.id;
    if (playerId) outbox.add(game, (shown) => ballFor(shown, playerId, ball));
  }

  return (
    <div class="scoring" style={{ "--lines": game.players.length }}>
      <div class="stack">
        <TeamTotals game={game} />
        {forecasts?.bar(game)}
        <Sheet
          game={game}
          waiting={waiting}
          isStacked={(width, height) => width < NARROW || height / game.players.length >= ROOM_FOR_TWO_ROWS}
          paceOf={(player) => forecasts?.pace(game, player)}
          onPick={allowed ? (player, frame) => setDialog({ player, frame }) : undefined}
        />
        {forecasts?.points(game)}
      </div>
      {allowed && (
        <section class="controls card" aria-label="Enter the next ball">
          <h2 class="up">
            <span class="name">{up?.name ?? resultOf(game)}</span>
            {up?.player.next && <small>{`Frame ${up.player.next.frame}, ball ${up.player.next.ball}`}</small>}
          </h2>
          <p class="sending" role="status">
            {delayed && changes.length > 0
              ? `${inWords(changes)} ${unstored ? "not saved" : "waiting to be sent"}`
              : speed && <span class="muted">Last ball {speed}</span>}
          </p>
          {selfScoring && (
            <LaneControls scoring={selfScoring} game={game} isByHand={isByHand} onByHand={setByHand} onMend={mend} />
          )}
          <Steady holds={!up}>
            {up && hasKeys && <BallEntry game={gameOf(game.rules, up.player)} line={up.player.id} onBall={bowl} />}
            <Waiting game={game} />
            {game.status !== "playing" && (
              <GameOver lane={lane} game={game} isSent={!outbox.sorted} action={action} onNewLineup={onNewLineup} />
            )}
          </Steady>
          <Refusal error={action.error ?? (delayed && unstored ? CANNOT_STORE : undefined)} />
          <div class="entry-options">
            <button type="button" disabled={!undoable} aria-busy={action.busy} onClick={() => action.run(undo)}>
              Undo
            </button>
            <button type="button" onClick={() => setDialog("lineup")}>
              Lineup
            </button>
          </div>
          <p class="undo-note">
            <span role="status">
              {undone?.what && game.version <= undone.version && <b>Took back {undone.what}. </b>}
            </span>
            {undoable && `Undo takes back ${undoable}.`}
          </p>
        </section>
      )}
      {dialog === "lineup" && <Lineup game={game} lane={lane} onClose={() => setDialog(undefined)} />}
      {typeof dialog === "object" && (
        <Correction
          game={game}
          {...dialog}
          onSave={(balls) => mend(dialog, balls)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}

function inWords(changes: readonly Change[]): string {
  const balls = changes.filter(({ ball }) => ball).length;
  const corrections = changes.length - balls;
  const parts = [balls > 0 && counted(balls, "ball"), corrections > 0 && counted(corrections, "correction")];
  return parts.filter(Boolean).join(" and ");
}
