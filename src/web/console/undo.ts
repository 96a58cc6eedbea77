import type { Game } from "../../protocol/index.ts";
import type { ActionKind, Undoable } from "../../protocol/schemas/games.ts";
import { spokenMark } from "../sheet/speech.ts";
import type { Outbox } from "./outbox.ts";

type Action = Omit<Undoable, "lane">;

/** What Undo would take back, in words, or undefined if it can take back nothing now. */
export function undoableOn(lane: number, game: Game, outbox: Outbox): string | undefined {
  const waiting = outbox.last;
  if (waiting) return inWords(game, { ...waiting, kind: waiting.ball ? "ball" : "correction" });
  // Until the server has heard of an earlier undo, it cannot say what came before that.
  if (outbox.sorted) return undefined;
  // A game that an earlier release kept on this device does not say.
  const last = game.undoable?.find((action) => action.lane === lane);
  return last && inWords(game, last);
}

function inWords({ players }: Game, { kind, playerId, frame }: Action): string {
  const player = players.find(({ id }) => id === playerId);
  const name = player?.name ?? "a bowler";
  const mark = frame === null ? undefined : player?.frames[frame - 1]?.marks.at(-1);
  const words: Record<ActionKind, string> = {
    ball: `${name}'s ${mark ? spokenMark(mark) : "ball"} in frame ${frame}`,
    correction: `correcting ${name}'s frame ${frame}`,
    "whole-game": `retyping ${name}'s game`,
    addition: `adding ${name}`,
    removal: `removing ${name}`,
    edit: `editing ${name}`,
    skip: `skipping ${name}`,
    resume: `resuming ${name}`,
    leaving: `${name}'s leaving`,
    return: `bringing ${name} back`,
    attendance: `marking ${name}'s attendance`,
  };
  return words[kind];
}
