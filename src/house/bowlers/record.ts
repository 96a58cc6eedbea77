import type { Rules } from "../../bowling/index.ts";
import type {
  BowlerRecord,
  BowlerSummary,
  RecordQuery,
  Result,
  ResultPage,
  ResultsQuery,
} from "../../protocol/schemas/records.ts";
import { COMPETITIONS } from "../competitions/all.ts";
import { HouseError } from "../errors.ts";
import type { Source } from "../ledger/log.ts";
import { isInPeriod } from "../period.ts";
import { type BowlerSnapshot, bowlerView } from "./bowlers.ts";
import { statisticsOf } from "./figures.ts";
import type { Played } from "./played.ts";

const MOST_TREND_POINTS = 300;
const PINS_PER_BAND = 10;

type Finished = Played & { readonly total: number };

/** The games that a query asks for. Without `rules`, they are under any. */
export function filtered(played: readonly Played[], { rules, from, to, competition }: RecordQuery): Played[] {
  if (from && to && from > to) throw new HouseError("invalid-dates", "The period ends before it begins.");
  return played.filter(
    (game) =>
      (!rules || game.rules === rules) &&
      isInPeriod(game.date, { from, to }) &&
      (!competition || competitionOf(game) === competition),
  );
}

const competitionOf = ({ occasion }: Played): string => (occasion ? `${occasion.kind}:${occasion.id}` : "none");

/** The games under one set of rules: those asked for, or else those of the most games that the query leaves. */
function underOneRules(played: readonly Played[], query: RecordQuery): { rules: Rules; games: Played[] } {
  const games = filtered(played, query);
  const [first] = games;
  if (first && games.every(({ rules }) => rules === first.rules)) return { rules: first.rules, games };
  const rules = query.rules ?? mostPlayedFirst(games)[0] ?? "tenpin";
  return { rules, games: games.filter((game) => game.rules === rules) };
}

function mostPlayedFirst(played: readonly Played[]): Rules[] {
  const counts = new Map<Rules, number>();
  for (const { rules, total } of played) counts.set(rules, (counts.get(rules) ?? 0) + Number(total !== null));
  return [...counts].sort(([, a], [, b]) => b - a).map(([rules]) => rules);
}

/** Undated games come first. */
export function byDate(one: Pick<Played, "date">, other: Pick<Played, "date">): number {
  const [a, b] = [one.date ?? "", other.date ?? ""];
  return a < b ? -1 : Number(a > b);
}

const finishedByDate = (games: readonly Played[]): Finished[] =>
  games.filter((game): game is Finished => game.total !== null).sort(byDate);

function resultOf({ date, total, gameId, totalId, figures, occasion }: Finished): Result {
  return { date, total, gameId, totalId, hasBalls: figures !== null, competition: occasion };
}

type Figures = Omit<BowlerRecord, "results">;

function figuresOf(bowler: BowlerSnapshot, played: readonly Played[], query: RecordQuery): [Figures, Finished[]] {
  const { rules, games } = underOneRules(played, query);
  const finished = finishedByDate(games);
  const figures = {
    ...bowlerView(bowler),
    rules,
    rulesPlayed: mostPlayedFirst(played),
    statistics: statisticsOf(games),
    gamesWithBalls: finished.filter(({ figures }) => figures !== null).length,
  };
  return [figures, finished];
}

export function bowlerRecord(bowler: BowlerSnapshot, played: readonly Played[], query: RecordQuery): BowlerRecord {
  const [figures, finished] = figuresOf(bowler, played, query);
  return { ...figures, results: finished.map(resultOf) };
}

/** It is of one size however many games there are. */
export async function bowlerSummary(
  source: Source,
  bowler: BowlerSnapshot,
  played: readonly Played[],
  query: RecordQuery,
): Promise<BowlerSummary> {
  const [figures, finished] = figuresOf(bowler, played, query);
  const competitions = await competitionsOf(source, bowler.id, played);
  return { ...figures, trend: trendOf(finished), spread: spreadOf(finished), competitions };
}

/** The latest first. */
export function resultPage(played: readonly Played[], { after = 0, limit = 50, ...query }: ResultsQuery): ResultPage {
  const latestFirst = finishedByDate(underOneRules(played, query).games).reverse();
  const end = after + limit;
  const count = latestFirst.length;
  return { results: latestFirst.slice(after, end).map(resultOf), count, next: end < count ? end : null };
}

function trendOf(games: readonly Finished[]): BowlerSummary["trend"] {
  const size = Math.ceil(games.length / MOST_TREND_POINTS);
  const points: BowlerSummary["trend"] = [];
  let pins = 0;
  for (let first = 0; first < games.length; first += size) {
    const run = games.slice(first, first + size);
    const own = pinsOf(run);
    pins += own;
    const { date } = run.at(-1) as Finished;
    points.push({ date, games: run.length, score: own / run.length, average: pins / (first + run.length) });
  }
  return points;
}

const pinsOf = (games: readonly Finished[]): number => games.reduce((pins, { total }) => pins + total, 0);

function spreadOf(games: readonly Finished[]): BowlerSummary["spread"] {
  const counts: number[] = [];
  for (const { total } of games) {
    const band = Math.floor(total / PINS_PER_BAND);
    counts[band] = (counts[band] ?? 0) + 1;
  }
  const bands = Array.from(counts, (games = 0, band) => ({
    from: band * PINS_PER_BAND,
    to: (band + 1) * PINS_PER_BAND - 1,
    games,
  }));
  return bands.slice(bands.findIndex(({ games }) => games > 0));
}

/** All that name the bowler today, whatever the query. */
async function competitionsOf(
  source: Source,
  id: number,
  played: readonly Played[],
): Promise<BowlerSummary["competitions"]> {
  const inAny = played.filter((game): game is Finished => game.occasion !== null && game.total !== null);
  const competitions: BowlerSummary["competitions"] = [];
  for (const { log, bowlers } of COMPETITIONS) {
    for (const own of await bowlers.competitionsOf(source, id)) {
      const games = inAny.filter(({ occasion }) => occasion?.kind === log.name && occasion.id === own.id);
      const average = games.length > 0 ? pinsOf(games) / games.length : null;
      competitions.push({ kind: log.name, ...own, games: games.length, average });
    }
  }
  return competitions;
}
