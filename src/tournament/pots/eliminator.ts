import type { Cents } from "../../competition/money.ts";
import { levelGroups } from "../../competition/places.ts";
import { awardTo, balanceOf } from "../../competition/prizes.ts";
import { gamesUpTo } from "../game-numbers.ts";
import { MAX_GAMES } from "../limits.ts";
import { Settings } from "../settings.ts";
import {
  checkEntries,
  hasBowledIn,
  type PotEntry,
  type PotMoney,
  paymentsOf,
  type Stakes,
  scoreIn,
  stakesOf,
} from "./pot.ts";

export interface EliminatorPot<Key = string> extends Stakes {
  /** A row of games may stop where its bowler went out. */
  readonly entries: readonly PotEntry<Key>[];
  readonly games: number;
  /** One by default. */
  readonly lives?: number | undefined;
}

interface EliminatorRow<Key> {
  readonly name: Key;
  /** Null for those who are alive, until the last game is bowled, and for whoever bowled no ball. */
  readonly place: number | null;
  readonly lives: number;
  /** The game that cost the last life. */
  readonly outIn: number | null;
  /** With handicap, as far as the bowler got. */
  readonly games: readonly (number | null)[];
  readonly prize: Cents;
  readonly why: string;
}

export interface EliminatorResults<Key = string> extends PotMoney<Key> {
  /** For each game but the last, as far as all who were alive have bowled. */
  readonly cuts: readonly number[];
  readonly standings: readonly EliminatorRow<Key>[];
}

interface Runner<Key> {
  readonly name: Key;
  readonly entry: PotEntry<Key>;
  readonly scores: readonly (number | null)[];
  lives: number;
  outIn: number | null;
}

/**
 * After each game the cut is the median of those alive, rounded up, and a game below it costs a life. The last game ranks
 * those who are left. The others follow by how long they lasted, and then by the game that put them out.
 *
 * @example
 * eliminator({ games: 2, entries: [{ name: "Ann", games: [200, 180] }, { name: "Ben", games: [150] }] }).cuts; // [175]
 */
export function eliminator<Key>(pot: EliminatorPot<Key>): EliminatorResults<Key> {
  const settings = new Settings(pot, "The eliminator");
  const { fee, prizes, sharing } = stakesOf(settings);
  const games = settings.whole("games", 1, MAX_GAMES);
  const lives = settings.whole("lives", 1, MAX_GAMES, 1);
  checkEntries(pot.entries);
  const runners = pot.entries.map((entry): Runner<Key> => {
    const scores = gamesUpTo(games).map((game) => scoreIn(entry, game));
    return { name: entry.name, entry, scores, lives, outIn: null };
  });

  const cuts = makeCuts(runners, games);
  const lastGameOf = ({ scores, outIn }: Runner<Key>): number | null => scores[(outIn ?? games) - 1] ?? null;
  const decided = cuts.length === games - 1 && runners.every((runner) => lastGameOf(runner) !== null);
  const isNoShow = ({ entry, outIn }: Runner<Key>): boolean =>
    (decided || outIn !== null) && !hasBowledIn(entry, gamesUpTo(outIn ?? games));
  const placed = runners.filter((runner) => !isNoShow(runner));
  const groups = levelGroups(placed, (a, b) => {
    if (a.outIn !== b.outIn) return (b.outIn ?? games) - (a.outIn ?? games);
    return a.outIn === null && !decided ? b.lives - a.lives : Number(lastGameOf(b)) - Number(lastGameOf(a));
  });

  const awarded = awardTo(groups, decided ? prizes : [], sharing);
  const standings = awarded.awards.map(({ item: runner, place, prize, why: payment }): EliminatorRow<Key> => {
    const { name, lives, outIn, scores } = runner;
    const alive = decided ? `${lastGameOf(runner)} in the last game` : "Alive";
    const fate = outIn ? `Out in game ${outIn}: ${lastGameOf(runner)} is below the cut of ${cuts[outIn - 1]}` : alive;
    const why = payment ? `${fate}. ${payment}` : fate;
    return {
      name,
      place: outIn || decided ? place : null,
      lives,
      outIn,
      games: scores.slice(0, outIn ?? games),
      prize,
      why,
    };
  });
  for (const { name, lives, outIn, scores } of runners.filter(isNoShow))
    standings.push({
      name,
      place: null,
      lives,
      outIn,
      games: scores.slice(0, outIn ?? games),
      prize: 0,
      why: "Absent",
    });
  const balance = balanceOf(runners.length * fee, 0, [awarded]);
  return { cuts, standings, decided, payments: paymentsOf(awarded, "Eliminator"), balance };
}

/** Takes the lives that each game costs. */
function makeCuts<Key>(runners: readonly Runner<Key>[], games: number): number[] {
  const cuts: number[] = [];
  for (let game = 1; game < games; game++) {
    const alive = runners.filter(({ lives }) => lives > 0);
    const scores = alive.flatMap((runner) => runner.scores[game - 1] ?? []);
    if (scores.length === 0 || scores.length < alive.length) break;
    const cut = Math.ceil(medianOf(scores));
    cuts.push(cut);
    for (const runner of alive) {
      if (Number(runner.scores[game - 1]) < cut) runner.lives--;
      if (runner.lives === 0) runner.outIn = game;
    }
  }
  return cuts;
}

function medianOf(scores: readonly number[]): number {
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}
