import { type Delivery, deliver, positionAfter } from "../../bowling/delivery.ts";
import { Fault } from "../../bowling/errors.ts";
import { deliveriesOf, gameOf } from "../../bowling/game.ts";
import type { Ball, Game } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { monthNamed } from "../dates.ts";
import { FileError } from "../errors.ts";
import { type GameResult, hasBalls } from "./record.ts";

/** What a file says of a ball beside its count. */
export interface BallNote {
  /** The pins left standing, as the cell has them. */
  readonly standing: string;
  readonly split?: boolean;
}

type NoteOn = (frame: number, ball: number) => BallNote;

/** A game with the pins that each ball left, wherever they agree with its count. The counts always stand. */
export function withLeaves(game: Game, noteOn: NoteOn): Game {
  const discipline = disciplineOf(game.rules);
  const noted = deliveriesOf(game).map(({ at, ball }) => ({ ball, ...noteOn(at.frame, at.ball) }));
  // An empty cell means that nothing stood only in a game whose pins were noted at all.
  const notesPins = noted.some(({ standing }) => /\d/.test(standing));
  const deliveries: Delivery[] = [];
  for (const { ball, standing, split } of noted) {
    const at = positionAfter(discipline, deliveries);
    if (!at) return game;
    const leaves = notesPins ? pinsIn(standing) : [];
    const readings: Ball[] = [...leaves.map((pins) => ({ ...ball, standing: pins })), { ...ball, split }, ball];
    const delivery = readings.map((reading) => deliver(discipline, at, reading)).find(isLegal);
    if (!delivery) return game;
    deliveries.push(delivery);
  }
  return gameOf(game.rules, deliveries);
}

/** The same for each game of a row. A total or an error stays as it is. */
export function resultsWithLeaves(results: readonly GameResult[], noteOn: NoteOn): GameResult[] {
  return results.map((result) => {
    if (result instanceof FileError || !hasBalls(result.game)) return result;
    return { ...result, game: withLeaves(result.game, noteOn) };
  });
}

const isLegal = (delivery: Delivery | Fault): delivery is Delivery => !(delivery instanceof Fault);

/** A spreadsheet turns 7 into `7.0`, 4-7 into `4-Jul`, and 2-4-7 into `2/4/2007`. A year is a pin, or else was added. */
function pinsIn(cell: string): number[][] {
  const numbers = (cell.replace(/^(\d+)\.0$/, "$1").match(/\d+|[a-z]{3}/gi) ?? []).map(
    (part) => Number(part) || monthNamed(part),
  );
  const pins = numbers.filter((number) => number < 1000);
  const year = numbers.find((number) => number >= 1000);
  return year === undefined ? [pins] : [[...pins, year % 100], pins];
}
