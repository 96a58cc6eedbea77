import { type Game, type Rate, type Statistics, statistics } from "../../bowling/index.ts";
import { SpeedTally } from "../../bowling/speed.ts";
import { type DatedTotal, type LeaveRate, StatisticsTally } from "../../bowling/statistics.ts";

const RATES = ["strikes", "spares", "singlePins", "splits", "splitsConverted", "opens"] as const;

const SPEEDS = ["firstBallSpeed", "spareBallSpeed"] as const;

type SpeedFigures = Pick<Statistics, (typeof SPEEDS)[number]>;
type Leave = Omit<LeaveRate, keyof Rate>;

/** What one game's balls add to a record. It is small and quick to sum, since a bowler may have tens of thousands. */
export interface BallFigures {
  readonly firstBalls: number;
  readonly firstBallPins: number;
  readonly cleanGames: number;
  readonly strikeRun: number;
  readonly leaves: readonly Leave[];
  /** A count and its chances for each of `RATES`, and then for each of the leaves. */
  readonly counts: readonly number[];
  /** Null if no ball has a speed. */
  readonly speeds: SpeedFigures | null;
}

/** The total is null if the game is unfinished. */
export function figuresOfGame(game: Game): { total: number | null; figures: BallFigures } {
  const own = statistics([game]);
  const firstBalls = own.games > 0 && own.strikes ? own.strikes.chances : 0;
  const rates = [...RATES.map((name) => own[name]), ...own.leaves];
  const { firstBallSpeed, spareBallSpeed } = own;
  const figures = {
    firstBalls,
    firstBallPins: own.firstBallAverage ? Math.round(own.firstBallAverage * firstBalls) : 0,
    cleanGames: own.cleanGames,
    strikeRun: own.longestStrikeRun,
    leaves: own.leaves.map(({ standing, name, split }) => ({ standing, name, split })),
    counts: rates.flatMap((rate) => (rate ? [rate.count, rate.chances] : [0, 0])),
    speeds: firstBallSpeed || spareBallSpeed ? { firstBallSpeed, spareBallSpeed } : null,
  };
  return { total: own.games > 0 ? own.pins : null, figures };
}

interface Counted {
  readonly total: number | null;
  readonly series: string;
  readonly figures: BallFigures | null;
}

/** The same as `statistics` gives for the games themselves, which are under one set of rules. */
export function statisticsOf(games: readonly Counted[]): Statistics {
  const totals = new StatisticsTally();
  const sums = { unfinished: 0, cleanGames: 0, longestStrikeRun: 0 };
  const firstBalls = { count: 0, chances: 0 };
  const rates = RATES.map(() => ({ count: 0, chances: 0 }));
  const leaves = new Map<string, Sum & { leave: Leave }>();
  for (const { total, series, figures } of games) {
    if (total === null) sums.unfinished++;
    else totals.add({ total, date: series } satisfies DatedTotal);
    if (!figures) continue;
    sums.cleanGames += figures.cleanGames;
    sums.longestStrikeRun = Math.max(sums.longestStrikeRun, figures.strikeRun);
    firstBalls.count += figures.firstBallPins;
    firstBalls.chances += figures.firstBalls;
    let place = 0;
    for (const sum of rates) addTo(sum, figures, place++);
    for (const leave of figures.leaves) {
      const key = leave.standing.join();
      const sum = leaves.get(key) ?? { count: 0, chances: 0, leave };
      leaves.set(key, sum);
      addTo(sum, figures, place++);
    }
  }
  const known = rates.flatMap((sum, index) => (sum.chances > 0 ? [[RATES[index], rateOf(sum)]] : []));
  return {
    ...totals.statistics,
    ...sums,
    ...(firstBalls.chances > 0 && { firstBallAverage: rateOf(firstBalls).rate }),
    ...Object.fromEntries(known),
    ...speedsOf(games),
    leaves: Array.from(leaves.values(), (sum) => ({ ...sum.leave, ...rateOf(sum) })).sort(
      (a, b) => b.chances - a.chances,
    ),
  };
}

function speedsOf(games: readonly Counted[]): SpeedFigures {
  const known = SPEEDS.flatMap((name) => {
    const tally = new SpeedTally();
    for (const { figures } of games) {
      const own = figures?.speeds?.[name];
      if (own) tally.add(own);
    }
    return tally.speeds ? [[name, tally.speeds]] : [];
  });
  return Object.fromEntries(known);
}

interface Sum {
  count: number;
  chances: number;
}

function addTo(sum: Sum, { counts }: BallFigures, place: number): void {
  sum.count += counts[2 * place] as number;
  sum.chances += counts[2 * place + 1] as number;
}

const rateOf = ({ count, chances }: Sum): Rate => ({ count, chances, rate: count / chances });
