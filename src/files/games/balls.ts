import { deliveriesOf } from "../../bowling/game.ts";
import { type BallInput, bowl, type Game, type GameOptions, scoreSheet, startGame } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import { nameKey } from "../names.ts";
import { type GameRecord, type GameResult, onLine } from "./record.ts";

/** A cell that holds one ball as a number or a foul. */
export function countIn(cell: string): BallInput | undefined {
  if (/^\d+(?:[.,]0+)?$/.test(cell)) return Number.parseInt(cell, 10);
  return /^f$/i.test(cell) ? { foul: true } : undefined;
}

function ballIn(cell: string, game: Game): BallInput {
  const count = countIn(cell) ?? (/^[-–—g]$/i.test(cell) ? 0 : undefined);
  if (count !== undefined) return count;
  const { next } = scoreSheet(game);
  const cleared = next && bowl(game, next.pins);
  const mark = cleared && scoreSheet(cleared).frames[next.frame - 1]?.marks.at(-1);
  if (next && mark === cell.toUpperCase()) return next.pins;
  throw new FileError(
    "bad-cell",
    `"${cell}" is not a ball here; expected 0 to ${next?.pins ?? disciplineOf(game.rules).rack.worth}, or F`,
  );
}

interface Slot {
  result: GameResult;
  finished: boolean;
}

/** Gathers balls, players interleaved, into games. A ball after a player's last begins their next game. */
export class BallByBall {
  readonly #options: GameOptions;
  /** In the order of their first balls. */
  readonly #waiting: Slot[] = [];
  readonly #playing = new Map<string, Slot>();

  constructor(options: GameOptions) {
    this.#options = options;
  }

  add({ line, name, date }: Omit<GameRecord, "game">, cell: string): void {
    const key = nameKey(name ?? "");
    const slot = this.#playing.get(key) ?? this.#begin(key, { line, name, date, game: startGame(this.#options) });
    const record = slot.result;
    // After a bad ball there is no telling which frame the player's later balls belong to.
    if (record instanceof FileError) return;
    const game = onLine(line, () => bowl(record.game, ballIn(cell, record.game)));
    if (game instanceof FileError) {
      if (name) game.message += `. The rest of ${name}'s balls are left out`;
      Object.assign(slot, { result: game, finished: true });
      return;
    }
    Object.assign(slot, { result: { ...record, game }, finished: deliveriesOf(game).at(-1)?.next === null });
    if (slot.finished) this.#playing.delete(key);
  }

  addError(error: FileError): void {
    this.#waiting.push({ result: error, finished: true });
  }

  /** Hands over the games at the front that can no longer change, or at the end of the file all of them. */
  take(all = false): GameResult[] {
    const unfinished = all ? -1 : this.#waiting.findIndex(({ finished }) => !finished);
    return this.#waiting.splice(0, unfinished < 0 ? this.#waiting.length : unfinished).map(({ result }) => result);
  }

  #begin(key: string, result: GameRecord): Slot {
    const slot = { result, finished: false };
    this.#waiting.push(slot);
    this.#playing.set(key, slot);
    return slot;
  }
}
