import { deliveriesOf } from "../../bowling/game.ts";
import { type BallInput, bowl, type Game, type GameOptions, scoreSheet, startGame } from "../../bowling/index.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import { checkNotAnError } from "../mangled.ts";
import { nameKey } from "../names.ts";
import type { Layout } from "./layout.ts";
import { type GameResult, onLine, type Particulars } from "./record.ts";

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
  result: (Particulars & { readonly game: Game }) | FileError;
  finished: boolean;
}

/** What a table's other columns say about a ball. */
interface Place extends GameOptions {
  readonly game?: string;
  readonly frame?: number;
}

/** Gathers balls, players interleaved, into games. A ball after a player's last begins their next game. */
export class BallByBall {
  /** In the order of their first balls. */
  readonly #waiting: Slot[] = [];
  readonly #playing = new Map<string, Slot>();

  add(particulars: Particulars, cell: string, place: Place): void {
    const { line, name, date, baker } = particulars;
    const key = JSON.stringify([baker ? null : nameKey(name ?? ""), date, place.game]);
    const slot =
      this.#playing.get(key) ??
      this.#begin(
        key,
        onLine(line, () => {
          if (name) checkNotAnError(name);
          return { ...particulars, game: startGame(place) };
        }),
      );
    const record = slot.result;
    // After a bad ball there is no telling which frame the player's later balls belong to.
    if (record instanceof FileError) return;
    const game = onLine(line, () => {
      const due = deliveriesOf(record.game).at(-1)?.next?.frame ?? 1;
      if (place.frame && Math.min(place.frame, FRAMES) !== due)
        throw new FileError("bad-row", `this is a ball of frame ${place.frame}, but one of frame ${due} is due`);
      return bowl(record.game, ballIn(cell, record.game));
    });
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

  #begin(key: string, result: Slot["result"]): Slot {
    const slot = { result, finished: result instanceof FileError };
    this.#waiting.push(slot);
    this.#playing.set(key, slot);
    return slot;
  }
}

/** A ball a row, perhaps with the numbers of its game and frame. */
export const ballRows: Layout = ({ columns }) => {
  const balls = new BallByBall();
  return {
    read(row, particulars, rules) {
      const place = { rules, game: columns.cell(row, "game"), frame: Number(columns.cell(row, "frame")) };
      balls.add(particulars, columns.cell(row, "pins"), place);
      return balls.take();
    },
    finish: () => balls.take(true),
  };
};
