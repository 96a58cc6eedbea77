import type { Delivery } from "./delivery.ts";
import { BowlingError } from "./errors.ts";
import { deliveriesOf, type Game } from "./game.ts";
import { leaveName } from "./leaves.ts";
import { type Discipline, disciplineOf } from "./rules.ts";
import { totalOf } from "./scoring.ts";
import { type Speeds, SpeedTally } from "./speed.ts";

export interface Rate {
  readonly count: number;
  readonly chances: number;
  /** From 0 to 1. */
  readonly rate: number;
}

export interface LeaveRate extends Rate {
  readonly standing: readonly number[];
  readonly name: string | null;
  readonly split: boolean;
}

/** A figure with no data behind it is absent. */
export interface Statistics {
  /** Finished games. Only these count towards the averages, the highs and the clean games. */
  readonly games: number;
  readonly unfinished: number;
  readonly pins: number;
  readonly average?: number;
  readonly highGame?: number;
  readonly highSeries?: number;
  readonly firstBallAverage?: number;
  readonly cleanGames: number;
  readonly longestStrikeRun: number;
  readonly strikes?: Rate;
  readonly spares?: Rate;
  readonly singlePins?: Rate;
  readonly splits?: Rate;
  readonly splitsConverted?: Rate;
  readonly opens?: Rate;
  /** Of the balls at a full rack that have a speed. */
  readonly firstBallSpeed?: Speeds;
  /** Of the other balls that have one. */
  readonly spareBallSpeed?: Speeds;
  /** How often each known leave was converted, the commonest first. */
  readonly leaves: readonly LeaveRate[];
}

/** A series is the first three finished games of a `date`, or the next three. Games without one count as one date. */
export type DatedGame = Game & { readonly date?: string | null | undefined };

/** A finished game whose balls are not known. It counts for the average and the highs, and for no rate. */
export interface DatedTotal {
  readonly total: number;
  readonly date?: string | null | undefined;
}

const GAMES_IN_SERIES = 3;

class Counter {
  count = 0;
  chances = 0;

  add(count: number | boolean): void {
    this.count += Number(count);
    this.chances++;
  }

  get rate(): Rate | undefined {
    return this.chances === 0
      ? undefined
      : { count: this.count, chances: this.chances, rate: this.count / this.chances };
  }
}

/** Statistics that take a game at a time, and keep none of them. */
export class StatisticsTally {
  readonly #totals = new Counter();
  readonly #firstBalls = new Counter();
  readonly #rates = {
    strikes: new Counter(),
    spares: new Counter(),
    singlePins: new Counter(),
    splits: new Counter(),
    splitsConverted: new Counter(),
    opens: new Counter(),
  };
  readonly #firstBallSpeeds = new SpeedTally();
  readonly #spareBallSpeeds = new SpeedTally();
  readonly #leaves = new Map<string, { leave: Omit<LeaveRate, keyof Rate>; converted: Counter }>();
  readonly #openSeries = new Map<string | null, Counter>();
  #highGame: number | undefined;
  #highSeries: number | undefined;
  #unfinished = 0;
  #cleanGames = 0;
  #longestStrikeRun = 0;

  /** Counts a game in, and returns its total if it is finished. */
  add(game: DatedGame | DatedTotal, date = game?.date): number | null {
    if (isTotal(game)) {
      this.#addTotal(game.total, date ?? null);
      return game.total;
    }
    const deliveries = deliveriesOf(game);
    const discipline = disciplineOf(game.rules);
    this.#addRacks(discipline, deliveries);
    this.#addSpeeds(deliveries);
    const opens = this.#addFrames(deliveries);
    if (deliveries.at(-1)?.next !== null) {
      this.#unfinished++;
      return null;
    }
    const total = totalOf(discipline, deliveries);
    this.#addTotal(total, date ?? null);
    for (const { at, ball } of deliveries) if (at.attempt === 1) this.#firstBalls.add(ball.pins);
    if (opens === 0) this.#cleanGames++;
    return total;
  }

  /** Counts each frame once it is known whether it has a strike or a spare, and returns how many have neither. */
  #addFrames(deliveries: readonly Delivery[]): number {
    let opens = 0;
    for (const { at, clears } of deliveries) {
      if (at.fill || at.ball > 2) continue;
      if (clears) this.#rates.opens.add(false);
      else if (at.ball === 2) {
        this.#rates.opens.add(true);
        opens++;
      }
    }
    return opens;
  }

  #addSpeeds(deliveries: readonly Delivery[]): void {
    for (const { at, ball } of deliveries) {
      if (ball.speed === undefined) continue;
      const tally = at.attempt === 1 ? this.#firstBallSpeeds : this.#spareBallSpeeds;
      tally.add({ balls: 1, average: ball.speed, fastest: ball.speed });
    }
  }

  #addTotal(total: number, date: string | null): void {
    this.#totals.add(total);
    this.#highGame = Math.max(total, this.#highGame ?? 0);
    const series = this.#openSeries.get(date) ?? new Counter();
    series.add(total);
    this.#openSeries.set(date, series);
    if (series.chances < GAMES_IN_SERIES) return;
    this.#highSeries = Math.max(series.count, this.#highSeries ?? 0);
    this.#openSeries.delete(date);
  }

  get statistics(): Statistics {
    const leaves = [...this.#leaves.values()].map(({ leave, converted }) => ({
      ...leave,
      ...(converted.rate as Rate),
    }));
    const figures: Statistics = {
      games: this.#totals.chances,
      unfinished: this.#unfinished,
      pins: this.#totals.count,
      average: this.#totals.rate?.rate,
      highGame: this.#highGame,
      highSeries: this.#highSeries,
      firstBallAverage: this.#firstBalls.rate?.rate,
      cleanGames: this.#cleanGames,
      longestStrikeRun: this.#longestStrikeRun,
      ...Object.fromEntries(Object.entries(this.#rates).map(([name, counter]) => [name, counter.rate])),
      firstBallSpeed: this.#firstBallSpeeds.speeds,
      spareBallSpeed: this.#spareBallSpeeds.speeds,
      leaves: leaves.sort((a, b) => b.chances - a.chances),
    };
    return Object.fromEntries(
      Object.entries(figures).filter(([, figure]) => figure !== undefined),
    ) as unknown as Statistics;
  }

  #addRacks(discipline: Discipline, deliveries: readonly Delivery[]): void {
    // A game written as bare counts may have had splits, so it says nothing about their rate.
    const notesSplits = discipline.leaves === "splits" && deliveries.some(({ ball }) => ball.split || ball.standing);
    let run = 0;
    deliveries.forEach(({ at, ball, clears }, index) => {
      if (at.attempt !== 1) return;
      run = clears ? run + 1 : 0;
      this.#longestStrikeRun = Math.max(run, this.#longestStrikeRun);
      this.#rates.strikes.add(clears !== null);
      if (notesSplits) this.#rates.splits.add(ball.split === true);
      const second = deliveries[index + 1];
      if (second?.at.attempt === 2) this.#addSpareChance(discipline, ball, second);
    });
  }

  #addSpareChance(
    { leaves }: Discipline,
    { split = false, standing }: Delivery["ball"],
    { at, clears }: Delivery,
  ): void {
    const converted = clears === "spare";
    this.#rates.spares.add(converted);
    if (at.rack.isOnePin) this.#rates.singlePins.add(converted);
    if (split) this.#rates.splitsConverted.add(converted);
    if (!standing) return;
    const key = `${leaves} ${standing}`;
    const name = leaves === "splits" ? leaveName(standing) : null;
    const tally = this.#leaves.get(key) ?? { leave: { standing, name, split }, converted: new Counter() };
    tally.converted.add(converted);
    this.#leaves.set(key, tally);
  }
}

function isTotal(game: DatedGame | DatedTotal): game is DatedTotal {
  if (typeof game !== "object" || game === null || "balls" in game || !("total" in game)) return false;
  if (Number.isInteger(game.total) && game.total >= 0) return true;
  throw new BowlingError("invalid-game", `A total is a whole number from 0, not ${String(game.total)}`);
}

/**
 * Averages, highs and rates over any games. Every fresh rack is a strike chance, the tenth frame's too.
 *
 * @example
 * statistics([parseGame("X7/9-X-88/-6XXX81")]).strikes; // { count: 5, chances: 11, rate: 0.4545... }
 * statistics([{ total: 150 }, { total: 181 }]).average; // 165.5
 */
export function statistics(games: Iterable<DatedGame | DatedTotal>): Statistics {
  const tally = new StatisticsTally();
  for (const game of games) tally.add(game);
  return tally.statistics;
}
