import "./sightings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { needsFullRack } from "../../bowling/deck-reading.ts";
import { outlookOf, type Turn } from "../../lane/driver/outlook.ts";
import type { Game, NewBall } from "../../protocol/index.ts";
import type { DriverHealth, LaneScoring } from "../../protocol/schemas/lane/sightings.ts";
import { counted } from "../app/words.ts";
import type { Picked } from "../entry/correction.tsx";
import { spokenMark } from "../sheet/speech.ts";
import { QuestionDialog } from "./question.tsx";
import { leaveInWords } from "./words.ts";

function troubleOf({ status, devices }: DriverHealth): string | undefined {
  if (status === "down") return "This lane has stopped scoring itself. Enter each ball by hand until it is back.";
  const troubles = devices.flatMap(({ trouble }) => trouble ?? []);
  return troubles.length > 0 ? `${troubles.join(" ")} Enter by hand any ball that the lane misses.` : undefined;
}

/** At the head of a console: what is wrong with the lane's driver, and its question. */
export function LaneNotices({
  scoring: { lane, driver, question },
  game,
}: {
  readonly scoring: LaneScoring;
  readonly game: Game | null;
}): JSX.Element {
  const [putOff, setPutOff] = useState<number>();
  const trouble = driver && troubleOf(driver);
  return (
    <>
      {trouble && (
        <p class="banner demo" role="status">
          {trouble}
        </p>
      )}
      {question && question.id === putOff && (
        <p class="banner demo put-off">
          The lane is waiting for an answer about {counted(question.behind.length + 1, "ball")}.
          <button type="button" class="primary" onClick={() => setPutOff(undefined)}>
            Answer
          </button>
        </p>
      )}
      {game && question && question.id !== putOff && (
        <QuestionDialog
          key={question.id}
          lane={lane}
          game={game}
          question={question}
          onPutOff={() => setPutOff(question.id)}
        />
      )}
    </>
  );
}

export interface ControlsProps {
  readonly scoring: LaneScoring;
  readonly game: Game;
  readonly isByHand: boolean;
  onByHand(isByHand: boolean): void;
  onMend(frame: Picked, balls: readonly NewBall[]): void;
}

/** What stands in place of the keys while the lane scores itself. */
export function LaneControls({ scoring, game, isByHand, onByHand, onMend }: ControlsProps): JSX.Element {
  const isWorking = scoring.driver?.status === "working" && game.status === "playing";
  const foul = foulOnLastBall(scoring, game);
  return (
    <div class="lane-controls">
      {isWorking && !isByHand && <WhatToDo scoring={scoring} game={game} />}
      {(foul || isWorking) && (
        <button type="button" class="name" disabled={!foul} onClick={() => foul && onMend(foul, foul.balls)}>
          {foul?.label ?? "Mark the last ball as a foul"}
        </button>
      )}
      {isWorking && (
        <button type="button" onClick={() => onByHand(!isByHand)}>
          {isByHand ? "Hide the keys" : "Enter a ball by hand"}
        </button>
      )}
    </div>
  );
}

/** With no board, nothing tells a pinsetter what the sheet expects, so the bowler is told. */
function WhatToDo({ scoring, game }: Pick<ControlsProps, "scoring" | "game">): JSX.Element {
  const { turn } = outlookOf(game, scoring.lane, []);
  const hasBoard = scoring.driver?.devices.some(({ kind }) => kind === "board");
  if (hasBoard || typeof turn === "string") return <p class="muted">This lane scores itself. Just bowl.</p>;
  if (turn.followsVoidFoul && turn.at.attempt > 1)
    return <b role="status">Set up the pins that the foul knocked down, and then bowl.</b>;
  return (
    <p>
      This lane scores itself. Bowl when <b>{rackInWords(turn)}</b> has stood for three seconds.
    </p>
  );
}

function rackInWords(turn: Turn): string {
  const { standing } = turn.at.rack;
  if (needsFullRack(turn)) return "a full rack";
  return standing ? leaveInWords(standing) : "the leave";
}

interface Foul extends Picked {
  /** It names the ball, since another may come at any moment. */
  readonly label: string;
  readonly balls: readonly NewBall[];
}

/** No lane sees a foul, so it has scored the pins, and the frame must be corrected. */
function foulOnLastBall({ lastSighted: last, question }: LaneScoring, game: Game): Foul | null {
  const player = game.players.find(({ id }) => id === last?.playerId);
  if (!last || last.gameId !== game.id || !player || question) return null;
  const { balls = [], marks = [] } = player.frames[last.frame - 1] ?? {};
  const [ball, mark] = [balls.at(-1), marks.at(-1)];
  if (!ball || !mark || ball.foul || balls.length !== last.ball) return null;
  const label = `${player.name}'s ${spokenMark(mark)} was a foul`;
  return { player, frame: last.frame, label, balls: [...balls.slice(0, -1), { ...ball, foul: true }] };
}
