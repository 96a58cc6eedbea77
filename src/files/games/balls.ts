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
  const count = countIn(cell);
  if (count !== undefined) return count;
  if (/^[-–—g]$/i.test(cell)) return 0;

  const { next } = scoreSheet(game);
  if (next) {
    // An X or a / is right only where the sheet would show it for all the pins that stand.
    const { frames } = scoreSheet(bowl(game, next.pins));
    if (frames[next.frame - 1]?.marks.at(-1) === cell.toUpperCase()) return next.pins;
  }
  const most = next?.pins ?? disciplineOf(game.rules).rack.worth;
  throw new FileError("bad-cell", `"${cell}" is not a ball here; expected 0 to ${most}, or F`);
}

interface PendingGame {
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
  readonly #waiting: PendingGame[] = [];
  readonly #playing = new Map<string, PendingGame>();

  add(particulars: Particulars, cell: string, place: Place): void {
    const { line, name, date, baker } = particulars;
    const key = JSON.stringify([baker ? null : nameKey(name ?? ""), date, place.game]);
    const pending = this.#playing.get(key) ?? this.#begin(key, particulars, place);
    const record = pending.result;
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
      pending.result = game;
      pending.finished = true;
      return;
    }
    pending.result = { ...record, game };
    pending.finished = deliveriesOf(game).at(-1)?.next === null;
    if (pending.finished) this.#playing.delete(key);
  }

  addError(error: FileError): void {
    this.#waiting.push({ result: error, finished: true });
  }

  /** Hands over the games at the front that can no longer change, or at the end of the file all of them. */
  take(all = false): GameResult[] {
    const unfinished = all ? -1 : this.#waiting.findIndex(({ finished }) => !finished);
    return this.#waiting.splice(0, unfinished < 0 ? this.#waiting.length : unfinished).map(({ result }) => result);
  }

  #begin(key: string, particulars: Particulars, options: GameOptions): PendingGame {
    const result = onLine(particulars.line, () => {
      if (particulars.name) checkNotAnError(particulars.name);
      return { ...particulars, game: startGame(options) };
    });
    const pending = { result, finished: result instanceof FileError };
    this.#waiting.push(pending);
    this.#playing.set(key, pending);
    return pending;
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
